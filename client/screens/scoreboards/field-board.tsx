import { sideStyle } from '../../juice/sides.ts';
import type { BoardOf } from '../../show/scoreboard.ts';
import { Bar } from '../../widgets/bar.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { Name } from '../../widgets/emoji-text.tsx';
import { ordinal } from '../../widgets/numbers.ts';
import { Survivors } from './fight-clock.tsx';
import './field-board.css';

/** A bar for each of the healthiest, in two rows. One that is out shows its place. */
export function FieldBoard({ fighters, left, clock }: BoardOf<'field'>) {
  return (
    <div class="scoreboard">
      <ul class="field" style={{ '--columns': Math.ceil(fighters.length / 2) }}>
        {fighters.map(({ id, side, colour, name, emoji, hp, maxHp, own, place }) => (
          <li key={id} data-out={hp === 0} data-own={own}>
            <Emoji of={emoji} />
            <Bar
              label={`${name}'s health`}
              value={hp}
              max={maxHp}
              tint={sideStyle(side, colour).tint}
            >
              <Name of={name} />
              <span class="field-figure">{place ? ordinal(place) : hp}</span>
            </Bar>
          </li>
        ))}
      </ul>
      <Survivors left={left} clock={clock} />
    </div>
  );
}
