import { useState } from 'preact/hooks';
import { isUpright, type SpotName, SPOTS } from '../../../shared/modes/run/spots.ts';
import { type RunView, type DeckCard } from '../../../shared/modes/run/view.ts';
import { repeatable } from '../../widgets/double-press.ts';
import { Emoji } from '../../widgets/emoji.tsx';
import { KIND_TINTS } from '../cards/card-face.tsx';
import { Aim, LinkLines, linksOn, placeOf } from './preview.tsx';
import './spots.css';

type OnTable = RunView['table'][number];

function standingAt(at: SpotName) {
  const spot = SPOTS[at];
  const style = placeOf(spot);
  return { style, 'data-area': spot.area, 'data-upright': isUpright(spot) };
}

interface SpotsProps {
  table: OnTable[];
  gravity: number;
  chosen: DeckCard | undefined;
  onAim: ((key: number, degrees: number) => Promise<unknown>) | undefined;
  /** Where the chosen card can go, and the spot that it is being held over. */
  open: SpotName[];
  over: SpotName | undefined;
  onPlace: (button: Element, at: SpotName) => void;
  onTouch: (button: Element, card: OnTable) => void;
  /** The chosen card goes back in the hand. */
  onPutDown: () => void;
}

/** The cards that have been placed, and the places for the next, laid over the empty box. */
export function Spots(props: SpotsProps) {
  const { table, gravity, chosen, open, over, onAim, onPlace, onTouch, onPutDown } = props;
  const [pointedAt, setPointedAt] = useState<SpotName>();
  const linksWith = (at: SpotName | undefined) =>
    linksOn(chosen && at && open.includes(at) ? [...table, { ...chosen, at }] : table);
  const linksGained = (at: SpotName) => linksWith(at).length - linksOn(table).length;
  const wearer = (at: SpotName) => table.find((card) => card.at === at);
  return (
    <div class="spots" role="group" aria-label="The table">
      {chosen && (
        <button
          type="button"
          class="put-down"
          tabIndex={-1}
          aria-label={`Put ${chosen.name} down`}
          onClick={onPutDown}
        />
      )}
      <LinkLines links={linksWith(over ?? pointedAt)} />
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
                data-attacked={card.attacked}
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
      {table.map(
        ({ aim, ...ball }) =>
          aim !== undefined && (
            <Aim
              key={`aim ${ball.key}`}
              ball={{ ...ball, aim }}
              gravity={gravity}
              onAim={chosen ? undefined : onAim && ((degrees) => onAim(ball.key, degrees))}
            />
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
          data-links={linksGained(at) > 0}
          data-over={at === over}
          aria-label={wearer(at) ? `Place on ${wearer(at)?.name}, ${at}` : `Place: ${at}`}
          onClick={({ currentTarget }) => onPlace(currentTarget, at)}
          onPointerEnter={() => setPointedAt(at)}
          onPointerLeave={() => setPointedAt(undefined)}
          onFocus={() => setPointedAt(at)}
        >
          {linksGained(at) > 0 && <span class="spot-links">{linksGained(at)}</span>}
        </button>
      ))}
    </div>
  );
}
