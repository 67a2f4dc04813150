import { BOX_RADIUS, isUpright, type SpotName, SPOTS } from '../../../shared/modes/run/spots.ts';
import type { RunView } from '../../../shared/modes/run/view.ts';
import { repeatable } from '../../widgets/double-press.ts';
import { Emoji } from '../../widgets/emoji.tsx';
import { KIND_TINTS } from '../cards/card-face.tsx';
import './spots.css';

type OnTable = RunView['table'][number];

function standingAt(at: SpotName) {
  const spot = SPOTS[at];
  const share = (pixels: number) => `${50 + (50 * pixels) / BOX_RADIUS}%`;
  const style = { left: share(spot.x), top: share(spot.y) };
  return { style, 'data-area': spot.area, 'data-upright': isUpright(spot) };
}

interface SpotsProps {
  table: OnTable[];
  /** Where the chosen card can go, and the spot that it is being held over. */
  open: SpotName[];
  over: SpotName | undefined;
  onPlace: (button: Element, at: SpotName) => void;
  onTouch: (button: Element, card: OnTable) => void;
}

/** The cards that have been placed, and the places for the next, laid over the empty box. */
export function Spots({ table, open, over, onPlace, onTouch }: SpotsProps) {
  const wearer = (at: SpotName) => table.find((card) => card.at === at);
  return (
    <div class="spots" role="group" aria-label="The table">
      {Array.from(
        Map.groupBy(table, ({ at }) => at),
        ([at, pile]) => (
          <div
            key={at}
            class="pile"
            {...standingAt(at)}
            data-tint={pile[0] && KIND_TINTS[pile[0].kind]}
          >
            {pile.map((card) => (
              <button
                key={card.key}
                type="button"
                data-kind={card.kind}
                aria-label={`Take back ${card.name}`}
                title={`${card.name}: ${card.text}`}
                onClick={({ currentTarget }) => onTouch(currentTarget, card)}
              >
                <Emoji of={card.emoji} />
              </button>
            ))}
          </div>
        ),
      )}
      {open.map((at) => (
        <button
          key={`open ${at}`}
          type="button"
          class="spot"
          {...repeatable}
          {...standingAt(at)}
          data-spot={at}
          data-over={at === over}
          aria-label={wearer(at) ? `Place on ${wearer(at)?.name}, ${at}` : `Place: ${at}`}
          onClick={({ currentTarget }) => onPlace(currentTarget, at)}
        />
      ))}
    </div>
  );
}
