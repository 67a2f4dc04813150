import './emoji.css';
import './emoji-text.css';
import { useState } from 'preact/hooks';
import { splitEmoji } from '../../shared/emoji.ts';
import { emojiUrl } from '../stage/emoji-url.ts';

function Picture({ emoji }: { emoji: string }) {
  // Twemoji lacks the newest emoji, and those are left to the system's font.
  const [missing, setMissing] = useState<string>();
  if (missing === emoji) return <>{emoji}</>;
  return (
    <>
      <img
        class="emoji"
        src={emojiUrl(emoji)}
        alt=""
        draggable={false}
        onError={() => setMissing(emoji)}
      />
      <span class="emoji-letter">{emoji}</span>
    </>
  );
}

/** Text for a sentence or a title, with its emoji and flags drawn from Twemoji. */
export const withEmoji = (text: string) =>
  splitEmoji(text).map((part, i) => (i % 2 ? <Picture emoji={part} /> : part));

/** Text that someone typed, in its own direction and in full, on as many lines as it needs. */
export const EmojiText = ({ text, class: more = '' }: { text: string; class?: string }) => (
  <bdi class={`emoji-text ${more}`}>{withEmoji(text)}</bdi>
);

/** A long name that ends in a namesake's number. Shorter ones are seldom cut. */
const NUMBERED = /^(.{8,})( \d+| \(\d+\))$/;

/** A name on one line. Where space is short it is cut, but keeps the number that tells it apart. */
export function Name({ of }: { of: string | undefined }) {
  const [, start, number] = NUMBERED.exec(of ?? '') ?? [];
  if (start === undefined) {
    return (
      <bdi class="one-line" title={of}>
        {withEmoji(of ?? '')}
      </bdi>
    );
  }
  return (
    <bdi class="one-line numbered-name" title={of}>
      <span class="one-line">{withEmoji(start)}</span>
      <span>{number}</span>
    </bdi>
  );
}
