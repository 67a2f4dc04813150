import './emoji.css';
import { emojiUrl } from '../stage/emoji-url.ts';

interface EmojiProps {
  of: string;
  label?: string;
  /** For long lists: it is fetched when it nears the screen. */
  lazy?: boolean;
}

/** A Twemoji as tall as the text around it. Without a `label` it is decoration. */
export function Emoji({ of, label = '', lazy }: EmojiProps) {
  return (
    <img
      class="emoji"
      loading={lazy ? 'lazy' : undefined}
      src={emojiUrl(of)}
      alt={label}
      draggable={false}
    />
  );
}
