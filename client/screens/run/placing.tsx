import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { canSwap } from '../../../shared/modes/run/choices.ts';
import { boxGravity } from '../../../shared/modes/run/launch.ts';
import { type SpotName, spotsFor } from '../../../shared/modes/run/spots.ts';
import type { DeckCard, RunView } from '../../../shared/modes/run/view.ts';
import type { RunSession } from '../../net/run-session.ts';
import { Button } from '../../widgets/button.tsx';
import { repeatable } from '../../widgets/double-press.ts';
import { Emoji } from '../../widgets/emoji.tsx';
import { CardLine, Face } from '../cards/card-face.tsx';
import { whole } from '../scoreboards/figures.ts';
import { Tally } from '../scoreboards/round-board.tsx';
import { Spots } from './spots.tsx';
import { useDrag } from './use-drag.ts';
import { useMoves } from './use-moves.ts';

const WHERE: Record<DeckCard['kind'], string> = {
  ball: 'Pick where it starts. Higher is livelier.',
  item: 'Pick a ball to wear it.',
  improvement: 'Pick a stretch of wall. The floor is hit most.',
  spell: 'Pick a spot. Balls pass through it.',
  unit: 'Pick a spot. Balls bounce off it.',
  chamber: 'It turns round the centre, and its walls count as walls.',
};

const openSpots = (card: DeckCard, { mana, table }: RunView): SpotName[] =>
  card.cost <= mana ? spotsFor(card, table) : [];

const hasBall = ({ table }: RunView): boolean => table.some(({ kind }) => kind === 'ball');

function adviceOn(card: DeckCard, view: RunView): string {
  if (card.cost > view.mana) return `It takes ${card.cost} mana. Take a card back to free some.`;
  const links = card.links ? ' A number is how many cards it would link.' : '';
  if (openSpots(card, view).length > 0) return WHERE[card.kind] + links;
  if (card.kind !== 'item') return 'There is no place left for it.';
  return hasBall(view) ? 'No ball has room for it.' : 'Place a ball for it to go on.';
}

/** Says the next thing to do, which is all the teaching that a first round needs. */
function coach(view: RunView): string {
  const { hand, mana, terms } = view;
  if (!hasBall(view)) return 'Start with a ball: drag it into the box, or pick it and then a spot.';
  if (hand.some((card) => openSpots(card, view).length > 0)) {
    const swap = canSwap(view)
      ? 'Swap trades the rest of your hand.'
      : 'Pick a placed card to take it back.';
    return `${mana} mana left. ${terms.nudges ? 'An arrow aims its ball. ' : ''}${swap}`;
  }
  if (mana > 0 && canSwap(view))
    return `${mana} mana left, and nothing to spend it on. Try a swap.`;
  const aim = terms.nudges ? 'Drag an arrow to aim its ball, then press' : 'Press';
  return `${aim} Play. You have ${terms.seconds} s to make chips × mult reach ${whole(terms.target)}.`;
}

const Mana = ({ mana, terms }: RunView) => (
  <p class="mana" role="img" aria-label={`${mana} of ${terms.mana} mana`}>
    <span>Mana {mana}</span>
    {Array.from({ length: terms.mana }, (_, i) => (
      <span key={i} class="mana-drop" data-spent={i >= mana} />
    ))}
  </p>
);

/** The hand, and placing its cards by drag, by tap or by key. */
export function Placing({ session }: { session: RunSession }) {
  const { own, view, choose, refusal, forget } = useMoves(session);
  const { hand, table, terms } = view;
  const [chosenKey, setChosen] = useState<number>();
  const chosen = hand.find(({ key }) => key === chosenKey);
  const open = own && chosen ? openSpots(chosen, view) : [];
  const byKeyboard = useRef(false);

  const place = (button: Element | null, key: number, at: SpotName) =>
    choose(button, { kind: 'place', key, at });
  const { drag, handle, endsDrag } = useDrag(setChosen, (key, at) => place(null, key, at));

  // The focus goes from a card to its spots and back, since each replaces the other.
  useLayoutEffect(() => {
    if (!byKeyboard.current) return;
    const next = [
      '.spot',
      ...(chosen ? [] : ['.hand [data-spent=false]', '.run-actions > :last-child']),
    ];
    next
      .map((selector) => document.querySelector<HTMLElement>(selector))
      .find(Boolean)
      ?.focus();
  }, [chosen?.key, table.length]);

  function pick(event: MouseEvent & { currentTarget: Element }, card: DeckCard): void {
    if (endsDrag(event)) return;
    byKeyboard.current = event.detail === 0;
    forget();
    const [usual] = open;
    if (card !== chosen) setChosen(card.key);
    else if (usual) place(event.currentTarget, card.key, usual);
    else setChosen(undefined);
  }

  const onKeyDown = ({ key }: KeyboardEvent) => key === 'Escape' && setChosen(undefined);
  return (
    <div class="run-layer" onKeyDown={onKeyDown}>
      <div class="run-tally">
        <Tally lines={[]} target={terms.target} combo={0} secondsLeft={terms.seconds} />
      </div>
      <ul class="hand" aria-label="Your hand" {...repeatable}>
        {hand.map((card, i) => (
          <li key={card.key} style={{ '--place': i }}>
            <button
              {...(own && handle(card.key))}
              type="button"
              class="face-button"
              aria-pressed={card === chosen}
              data-spent={card.cost > view.mana}
              onClick={(event) => pick(event, card)}
            >
              <Face card={card} />
            </button>
          </li>
        ))}
      </ul>
      <div class="run-over-stage">
        <Spots
          table={table}
          gravity={boxGravity(terms)}
          chosen={chosen}
          onAim={
            own
              ? (key, degrees) => session.choose({ kind: 'aim', key, degrees }).catch(() => {})
              : undefined
          }
          open={open}
          over={drag?.over}
          onPlace={(button, at) => chosen && place(button, chosen.key, at)}
          onPutDown={() => setChosen(undefined)}
          onTouch={(button, { key }) => choose(button, { kind: 'lift', key }, () => setChosen(key))}
        />
      </div>
      <div class="run-advice" role="status">
        {chosen && (
          <p class="run-reading">
            <CardLine card={chosen} />
          </p>
        )}
        <p class="run-coach">
          {refusal ?? (!own ? 'Placing cards…' : chosen ? adviceOn(chosen, view) : coach(view))}
        </p>
      </div>
      <div class="run-controls">
        <Mana {...view} />
        {own && (
          <div class="run-actions">
            <Button
              size="large"
              tint="white"
              disabled={!canSwap(view)}
              onClick={(button) => choose(button, { kind: 'swap' })}
            >
              Swap hand
            </Button>
            <Button
              size="large"
              tint="green"
              disabled={!hasBall(view)}
              onClick={(button) => choose(button, { kind: 'play' })}
            >
              Play
            </Button>
          </div>
        )}
      </div>
      {drag && chosen && (
        <span class="dragged" style={{ left: `${drag.x}px`, top: `${drag.y}px` }}>
          <Emoji of={chosen.emoji} />
        </span>
      )}
    </div>
  );
}
