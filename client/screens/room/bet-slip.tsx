import { useState } from 'preact/hooks';
import { hasChances } from '../../../shared/betting/market.ts';
import type { MatchCard } from '../../../shared/room/protocol.ts';
import type { RoomConnection } from '../../net/room-connection.ts';
import { Card } from '../../widgets/card.tsx';
import { Chip } from '../../widgets/chip.tsx';
import { Choice } from '../../widgets/choice.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { MarketSlip } from '../betting/market-slip.tsx';
import { MARKET_TITLES } from '../betting/market-titles.ts';
import { outcomesOf } from '../betting/outcomes.ts';
import { Bracket } from '../programme/bracket.tsx';
import { holdsOwn } from '../show/contenders.ts';
import { WALLET_OUT_OF_REACH } from './wallet.tsx';
import '../betting/bet-slip.css';

const AHEAD = { title: 'Bet on the next fight', brief: 'Next', tint: 'purple' } as const;
const BANNERS = {
  betting: { title: 'Place your bet', brief: 'Bet', tint: 'yellow' },
  locked: { title: 'Bets are closed', brief: 'Closed', tint: 'orange' },
  vote: AHEAD,
  fight: AHEAD,
  payout: AHEAD,
  replay: AHEAD,
} as const;

function SecondsLeft({ room }: { room: RoomConnection }) {
  const seconds = room.countdown.value;
  if (room.phase.value !== 'betting' || seconds === undefined) return null;
  return (
    <span role="timer">
      <Chip tint="white">
        <Emoji of="⏳" label="Seconds left" />
        {seconds}
      </Chip>
    </span>
  );
}

/** A match's markets, and the one of them that is on the slip. */
function useMarkets(room: RoomConnection, match: MatchCard | undefined) {
  const markets = room.markets.value.filter((market) => market.match === match?.id);
  const [chosen, choose] = useState<string>();
  const market =
    markets.find(({ id }) => id === chosen) ??
    // A series' own market is open only this once, so it goes first, unless its pool starts empty.
    markets.find((each) => each.series && hasChances(each)) ??
    markets[0];
  return { markets, market, choose };
}

type MarketsProps = ReturnType<typeof useMarkets> & { room: RoomConnection; match: MatchCard };

const CALLED_OFF = 'Bets on this one are off.';
const WEIGHTED = 'Some names have several marbles in this race, so it takes no bets.';
const EXHIBITION = 'The arena could not save this match, so it is just for show.';

function Markets({ room, match, markets, market, choose }: MarketsProps) {
  if (!market) {
    const usual = match.noBets ? WEIGHTED : EXHIBITION;
    const why = room.calledOff.value === match.id ? CALLED_OFF : usual;
    return <p class="slip-waiting soft">{why}</p>;
  }
  if (match.steered && match.lineup.some(holdsOwn)) {
    return <p class="slip-waiting">You play in this one, so you cannot bet on it. Good luck!</p>;
  }
  const options = markets.map((each) => ({
    value: each.id,
    content: (
      <>
        {MARKET_TITLES[each.kind]}
        {room.betIn(each) && <Emoji of="🪙" label="You have a bet" />}
      </>
    ),
  }));
  return (
    <>
      {markets.length > 1 && (
        <Choice
          bare
          label="Market"
          class="market-choice"
          {...{ options }}
          value={market.id}
          onChange={choose}
        />
      )}
      <MarketSlip room={room} market={market} lineup={outcomesOf(market, match.lineup)} />
    </>
  );
}

function waitingWords(room: RoomConnection): string {
  if (room.walletOutOfReach.value) return WALLET_OUT_OF_REACH;
  if (room.phase.value === 'vote')
    return 'Pick your favourite on the stage. Bets open after the vote.';
  const goesOn = room.current.value && room.seriesOnShow.value?.over === false;
  if (goesOn) return 'Bets open again when this fight ends.';
  return room.phase.value === 'fight'
    ? 'Bets on the next match open soon.'
    : 'Finding the next fighters…';
}

export function BetSlip({ room }: { room: RoomConnection }) {
  const phase = room.phase.value ?? 'betting';
  // It stays on a match that has just locked, so that a late tap cannot land on the next one.
  const match = phase === 'locked' ? room.current.value : room.next.value;
  const offer = useMarkets(room, match);
  // A bet from before the host turned betting off can still be withdrawn.
  if (!room.crowd.betting.value && room.wallet.value.bets.length === 0) return null;
  const board = room.seriesOnShow.value?.board;
  if (!match && board?.kind === 'bracket') {
    return (
      <Card title="The bracket" tint="purple" class="bet-slip">
        <Bracket {...board} />
        <p class="soft">{waitingWords(room)}</p>
      </Card>
    );
  }
  const { title, brief, tint } = BANNERS[phase];
  const heading = phase === 'vote' && !match ? 'Cast your vote' : title;
  const kind = offer.market?.kind ?? 'winner';
  return (
    <Card
      title={kind === 'winner' ? heading : `${brief}: ${MARKET_TITLES[kind]}`}
      tint={tint}
      aside={<SecondsLeft room={room} />}
      class="bet-slip"
    >
      {match && !room.walletOutOfReach.value ? (
        <Markets key={match.id} room={room} match={match} {...offer} />
      ) : (
        <p class="slip-waiting soft">{waitingWords(room)}</p>
      )}
    </Card>
  );
}
