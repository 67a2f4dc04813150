import './rich-text.css';

const NUMBER = /([+−×]?\d+(?:[.,]\d+)*\+?%?)/;
const SPACE_BEFORE_UNIT = / (?=s\b)/g;
const graphemes = new Intl.Segmenter();

interface RichTextProps {
  /** Always shown as text: there is no markup for a name to smuggle in. */
  text: string;
  /** For titles. Without one, the text's numbers are picked out. */
  effect?: 'wave' | 'flash' | 'type';
}

export function RichText({ text, effect }: RichTextProps) {
  if (!effect) {
    const parts = text.replaceAll(SPACE_BEFORE_UNIT, '\u00a0').split(NUMBER);
    return <span class="rich-text">{parts.map((part, i) => (i % 2 ? <b>{part}</b> : part))}</span>;
  }
  return (
    <span class="rich-text" data-effect={effect}>
      <span class="spoken">{text}</span>
      <span key={text} aria-hidden>
        {Array.from(graphemes.segment(text), ({ segment }, place) => (
          <span class="letter" style={{ '--place': place }}>
            {segment}
          </span>
        ))}
      </span>
    </span>
  );
}
