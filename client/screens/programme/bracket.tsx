import './bracket.css';
import { useEffect, useRef } from 'preact/hooks';
import type { Outcome } from '../../../shared/betting/market.ts';
import {
  bracketOf,
  nextTie,
  roundName,
  type Tie,
} from '../../../shared/modes/tournament/bracket.ts';
import { Name } from '../../widgets/emoji-text.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { You } from '../show/you.tsx';

interface BracketProps {
  entrants: Outcome[];
  winners: number[];
}

function Place({ tie, place, entrants }: { tie: Tie; place: 0 | 1; entrants: Outcome[] }) {
  const index = tie.places[place];
  const entrant = entrants[index ?? -1];
  if (!entrant) return <span class="tie-place soft">{tie.bye ? 'Bye' : '…'}</span>;
  const out = tie.winner !== undefined && tie.winner !== index;
  return (
    <span class="tie-place" data-out={out}>
      <Emoji of={entrant.emoji} />
      <Name of={entrant.name} />
      <You among={[entrant]} />
      {out && <span class="spoken">lost</span>}
    </span>
  );
}

/** A knockout, a column a round. Where it does not fit, it scrolls to the tie being fought. */
export function Bracket({ entrants, winners }: BracketProps) {
  const box = useRef<HTMLDivElement>(null);
  const rounds = bracketOf(entrants.length, winners);
  const live = nextTie(rounds);

  useEffect(() => {
    const { current } = box;
    const tie = current?.querySelector<HTMLElement>('[aria-current=true]');
    // Not scrollIntoView, which would move the page as well.
    if (!current || !tie) return;
    current.scrollTo(
      tie.offsetLeft + (tie.offsetWidth - current.clientWidth) / 2,
      tie.offsetTop + (tie.offsetHeight - current.clientHeight) / 2,
    );
  }, [winners.length]);

  return (
    <div class="bracket" ref={box} role="group" aria-label="Bracket" tabIndex={0}>
      <div class="bracket-rounds">
        {rounds.map((round) => (
          <section key={round.length}>
            <h3 class="soft">{roundName(round)}</h3>
            <ol>
              {round.map((tie, i) => (
                <li key={i} aria-current={tie === live}>
                  <div class="tie">
                    <Place tie={tie} place={0} entrants={entrants} />
                    <Place tie={tie} place={1} entrants={entrants} />
                  </div>
                </li>
              ))}
            </ol>
          </section>
        ))}
      </div>
    </div>
  );
}
