import './placings.css';
import type { Side } from '../../../shared/content/side.ts';
import { Name } from '../../widgets/emoji-text.tsx';
import { ordinal } from '../../widgets/numbers.ts';
import { holdsOwn } from './contenders.ts';
import { Face } from './face.tsx';
import { YouTag } from './you.tsx';

const PLACES_SHOWN = 5;

interface PlacingsProps {
  lineup: Side[];
  /** By side. */
  places: readonly (number | undefined)[];
  winner: number | null;
  /** Lists the whole field. */
  everyone?: boolean | undefined;
}

/** Who came next after the winner, and the viewer's own place, however low. */
export function Placings({ lineup, places, winner, everyone }: PlacingsProps) {
  const rows = lineup
    .map((side, index) => ({ side, index, place: places[index] ?? 0, own: holdsOwn(side) }))
    .filter(({ place }) => place > 0)
    .sort((a, b) => a.place - b.place)
    .filter(({ index, own }, i) => own || (index !== winner && (everyone || i < PLACES_SHOWN)));
  return (
    <ol
      class="placings"
      aria-label="Placings"
      data-everyone={everyone}
      tabIndex={everyone ? 0 : undefined}
    >
      {rows.map(({ side: { name, fighters }, index, place, own }) => (
        <li key={index} data-own={own}>
          <b>{ordinal(place)}</b>
          {fighters[0] && <Face look={fighters[0].look} side={index} />}
          <Name of={name} />
          {own && <YouTag />}
        </li>
      ))}
    </ol>
  );
}
