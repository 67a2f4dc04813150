import { hasChances } from '../../../shared/betting/market.ts';
import { sum } from '../../../shared/betting/pool.ts';
import { sideStyle } from '../../juice/sides.ts';
import type { RoomState } from '../../net/room-state.ts';
import { Card } from '../../widgets/card.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { percent } from '../../widgets/numbers.ts';
import { outcomesOf } from '../betting/outcomes.ts';
import { type Contender, contenders, favouriteFirst } from '../show/contenders.ts';
import { SideName } from '../show/side-name.tsx';

/** A larger field shows its favourites: the crowd's, where the house names no chances. */
const MOST_ROWS = 4;

/** The match that takes bets, or while none does, the one on show. */
export function Odds({ room }: { room: RoomState }) {
  const current = room.current.value;
  const match = room.next.value ?? current;
  const market = room.marketOn(match);
  if (!match || !market) return null;
  const field = contenders(outcomesOf(market, match.lineup), market.chances);
  const poolOf = ({ index }: Contender) => market.pools[index] ?? 0;
  if (field.length > MOST_ROWS)
    field.sort(hasChances(market) ? favouriteFirst : (a, b) => poolOf(b) - poolOf(a));
  const betting = room.crowd.betting.value;
  const calling = betting && !current && market.status === 'open';
  const title = match === current ? 'This fight' : calling ? 'Bets are open' : 'Up next';

  return (
    <Card title={title} tint={calling ? 'yellow' : 'purple'} class="overlay-odds">
      <ol aria-label="Odds">
        {field.slice(0, MOST_ROWS).map(({ side, index, chance }) => {
          const pool = market.pools[index];
          return (
            <li key={index}>
              {room.streamChat.value && betting && <b class="side-number">{index + 1}</b>}
              <Emoji of={sideStyle(index, side.colour).mark} />
              <SideName side={side} />
              <span class="soft">{hasChances(market) && percent(chance)}</span>
              <b>{betting && (pool ? `×${(sum(market.pools) / pool).toFixed(2)}` : '–')}</b>
            </li>
          );
        })}
      </ol>
      {field.length > MOST_ROWS && <p class="soft">and {field.length - MOST_ROWS} more</p>}
    </Card>
  );
}
