import type { Side } from '../../../shared/protocol.ts';
import { Emoji } from '../../widgets/emoji.tsx';

/** A side in a line of text: its weapon, or else its first face, and its name. */
export function SideName({ side }: { side: Side }) {
  const [first, second] = side.fighters;
  const emoji = (!second && first?.weapon?.emoji) || first?.emoji;
  return (
    <>
      {emoji && <Emoji of={emoji} />}
      <bdi class="one-line">{side.name}</bdi>
    </>
  );
}
