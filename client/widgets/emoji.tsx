import './emoji.css';
import { emojiUrl } from '../stage/emoji-url.ts';

/** A Twemoji as tall as the text around it. Without a `label` it is decoration. */
export function Emoji({ of, label = '' }: { of: string; label?: string }) {
  return <img class="emoji" src={emojiUrl(of)} alt={label} draggable={false} />;
}
