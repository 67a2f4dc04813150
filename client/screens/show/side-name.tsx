import type { Side } from '../../../shared/content/side.ts';
import { Name } from '../../widgets/emoji-text.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { NumberedBall } from './face.tsx';
import { You } from './you.tsx';

/** A side in a line of text. It has the face and the name that its ball has on the stage. */
export function SideName({ side: { name, fighters } }: { side: Side }) {
  const [first, second] = fighters;
  const weapon = second ? undefined : first?.weapon;
  const label = first?.look.label;
  const faced = first && label === undefined;
  return (
    <>
      {label !== undefined && <NumberedBall label={label} side={Number(label) - 1} />}
      {faced && <Emoji of={first.emoji} />}
      {weapon && !(faced && weapon.emoji === first.emoji) && <Emoji of={weapon.emoji} />}
      <Name of={name} />
      <You among={fighters.map(({ look }) => look)} />
    </>
  );
}
