import './placings.css';
import type { Side } from '../../../shared/content/side.ts';
import { Name } from '../../widgets/emoji-text.tsx';
import { ordinal } from '../../widgets/numbers.ts';
import { Face } from './face.tsx';
import { You } from './you.tsx';

const PLACES_SHOWN = 5;

/** Who came next after the winner. `out` is the sides in the order that they went. */
export function Placings({ lineup, out }: { lineup: Side[]; out: readonly number[] }) {
  const firstPlace = lineup.length - out.length + 1;
  return (
    <ol class="placings" aria-label="Placings">
      {out
        .toReversed()
        .slice(0, PLACES_SHOWN + 1 - firstPlace)
        .map((side, i) => {
          const { name, fighters } = lineup[side] ?? {};
          return (
            <li key={side}>
              <b>{ordinal(firstPlace + i)}</b>
              {fighters?.[0] && <Face look={fighters[0].look} side={side} />}
              <Name of={name} />
              <You among={fighters?.map(({ look }) => look) ?? []} />
            </li>
          );
        })}
    </ol>
  );
}
