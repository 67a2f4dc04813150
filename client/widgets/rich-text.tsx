import './rich-text.css';
import { splitGraphemes } from 'unicode-segmenter/grapheme';
import { withEmoji } from './emoji-text.tsx';

const NUMBER = /([+−×]?\d+(?:[.,]\d+)*\+?%?)(?!\ufe0f?\u20e3)/;
const SPACE_BEFORE_UNIT = / (?=s\b)/g;

interface RichTextProps {
  /** Always shown as text: there is no markup for a name to smuggle in. */
  text: string;
  /** For titles. Without one, the text's numbers are picked out. */
  effect?: 'wave' | 'flash' | 'type';
}

export function RichText({ text, effect }: RichTextProps) {
  if (!effect) {
    const parts = text.replaceAll(SPACE_BEFORE_UNIT, '\u00a0').split(NUMBER);
    return (
      <span class="rich-text">
        {parts.map((part, i) => (i % 2 ? <b>{part}</b> : withEmoji(part)))}
      </span>
    );
  }
  return (
    <span class="rich-text" data-effect={effect}>
      <span class="spoken">{text}</span>
      <span key={text} aria-hidden>
        {Array.from(splitGraphemes(text), (letter, place) => (
          <span class="letter" style={{ '--place': place }}>
            {withEmoji(letter)}
          </span>
        ))}
      </span>
    </span>
  );
}
