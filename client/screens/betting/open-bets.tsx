import '../../widgets/table.css';
import './open-bets.css';
import type { Bet } from '../../../shared/betting/market.ts';
import { quote } from '../../../shared/betting/pool.ts';
import { ruledOut } from '../../../shared/modes/series-board.ts';
import type { RoomConnection } from '../../net/room-connection.ts';
import { EmojiText } from '../../widgets/emoji-text.tsx';
import { coins } from '../../widgets/numbers.ts';
import { MARKET_TITLES } from './market-titles.ts';
import { outcomesOf } from './outcomes.ts';

function Row({ room, bet }: { room: RoomConnection; bet: Bet }) {
  const market = room.markets.value.find(({ id }) => id === bet.market);
  const match = [room.current.value, room.next.value].find((each) => each?.id === market?.match);
  const pick = outcomesOf(market, match?.lineup ?? [])[bet.outcome]?.name;
  const board = room.series.value.find(({ id }) => id === market?.series)?.board;
  const out = board && ruledOut(board).includes(bet.outcome);
  return (
    <tr>
      <th scope="row" class="wide">
        {market && pick ? (
          <>
            {MARKET_TITLES[market.kind]}: <EmojiText text={pick} />
          </>
        ) : (
          // The room has moved on from its match, and the store has yet to take the result.
          'Waiting to be settled'
        )}
      </th>
      <td>{coins(bet.stake)}</td>
      <td data-tone={out ? 'loss' : undefined}>
        {out ? 'out' : market && coins(quote(market.pools, bet, bet))}
      </td>
    </tr>
  );
}

/** The guest's bets that are not settled, and what each would pay as its pools stand. */
export function OpenBets({ room }: { room: RoomConnection }) {
  const { bets } = room.wallet.value;
  if (bets.length === 0) return null;
  return (
    <table class="table open-bets" aria-label="Open bets">
      <thead>
        <tr>
          <th class="wide">Open bets</th>
          <th>Stake</th>
          <th>Pays</th>
        </tr>
      </thead>
      <tbody>
        {bets.map((bet) => (
          <Row key={bet.market} room={room} bet={bet} />
        ))}
      </tbody>
    </table>
  );
}
