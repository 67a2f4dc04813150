import { sum } from '../../../shared/betting/pool.ts';
import { sideStyle } from '../../juice/sides.ts';
import type { FighterState } from '../../show/fighter-states.ts';
import { isOwn } from '../../show/own-badge.ts';
import { Bar } from '../../widgets/bar.tsx';
import { Name } from '../../widgets/emoji-text.tsx';
import { Emoji } from '../../widgets/emoji.tsx';

/** A larger team shows a count in place of its faces. */
const MOST_FACES = 8;

interface TeamProps {
  name: string;
  side: number;
  members: readonly FighterState[];
  mirrored: boolean;
  /** What they all carry. */
  items?: readonly string[];
}

/** A side's name, its health all told, and who of it is still up. */
export function Team({ name, side, members, mirrored, items }: TeamProps) {
  const { tint, mark } = sideStyle(side);
  const total = (of: 'hp' | 'maxHp') => sum(members.map((member) => member[of]));
  const up = members.filter(({ hp }) => hp > 0);
  return (
    <div class="team" data-mirrored={mirrored}>
      <div class="team-name">
        <Emoji of={mark} />
        <Name of={name} />
      </div>
      <Bar
        label={`${name}'s health`}
        value={total('hp')}
        max={total('maxHp')}
        tint={tint}
        mirrored={mirrored}
      >
        {total('hp')}
      </Bar>
      <div class="team-faces">
        {members.length > MOST_FACES
          ? `${up.length} of ${members.length} left`
          : members.map(({ id, look, hp }) => (
              <span key={id} data-out={hp === 0} data-own={isOwn(look)}>
                <Emoji of={look.emoji} label={hp > 0 ? look.name : undefined} />
              </span>
            ))}
        {items?.map((item, i) => (
          <Emoji key={i} of={item} />
        ))}
      </div>
    </div>
  );
}
