import './side-details.css';
import type { Side } from '../../../shared/content/side.ts';
import { Emoji } from '../../widgets/emoji.tsx';
import { RichText } from '../../widgets/rich-text.tsx';

/** What a side brings: a lone fighter's rules in full, or a team's faces and weapons. */
export function SideDetails({ side: { fighters } }: { side: Side }) {
  const [lone] = fighters.length === 1 ? fighters : [];
  if (!lone?.weapon) {
    return (
      <span class="side-members">
        {fighters.map(({ name, emoji, weapon }) => (
          <span>
            <Emoji of={emoji} label={name} />
            {weapon && <Emoji of={weapon.emoji} label={weapon.name} />}
          </span>
        ))}
      </span>
    );
  }
  // An item's text already counts its copies.
  const pieces = new Map([lone.weapon, ...(lone.items ?? [])].map((piece) => [piece.text, piece]));
  return (
    <span class="side-rules">
      {Array.from(pieces.values(), ({ name, emoji, text }) => (
        <span key={text}>
          {name !== lone.name && (
            <>
              <Emoji of={emoji} /> {name}.{' '}
            </>
          )}
          <RichText text={text} />
        </span>
      ))}
    </span>
  );
}
