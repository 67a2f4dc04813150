import { useState } from 'preact/hooks';
import { quote, sum } from '../../../shared/betting/pool.ts';
import { counted } from '../../../shared/counted.ts';
import {
  PARTY_IS_FULL,
  type PartyBoard,
  type PartyPlace,
  placeInParty,
} from '../../../shared/modes/party/board.ts';
import { type SeriesCard, ruledOut } from '../../../shared/modes/series-board.ts';
import type { RoomConnection } from '../../net/room-connection.ts';
import { isOwn } from '../../show/own-badge.ts';
import { Button, LinkButton } from '../../widgets/button.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { withEmoji } from '../../widgets/emoji-text.tsx';
import { coins, ordinal } from '../../widgets/numbers.ts';
import { holdsOwn } from '../show/contenders.ts';
import { DrawWinners } from '../show/draw-winners.tsx';
import { Bracket } from './bracket.tsx';
import { CardList } from './card-list.tsx';
import { EntryDialog, entryTitle, LINE_WORDS, entering } from './entry-form.tsx';
import './apron.css';

const PARTY_NEWS: Record<PartyPlace, string> = {
  lobby: 'You are in. The host starts the party',
  playing: '',
  'next-round': 'You join at the next round',
  full: PARTY_IS_FULL,
  'too-late': 'The final round has begun without you',
};

function partyNews(room: RoomConnection, party: PartyBoard): string {
  const own = party.standings.find(isOwn);
  if (own && own.total > 0)
    return `You are ${ordinal(own.rank)}, with ${counted(own.total, 'point')}`;
  if (!room.entry.value || party.stage === 'podium') return '';
  return PARTY_NEWS[placeInParty(party, room.lobby.value, isOwn)];
}

/** The one thing about the programme that matters most to this viewer now. */
function newsFor(room: RoomConnection, series: SeriesCard | undefined): string {
  const entry = room.entry.value;
  const next = room.next.value;
  if (next?.lineup.some(holdsOwn)) {
    return `You're up next! ${next.title ?? ''}`;
  }
  const drawn = room.marketOn(next, 'champion')?.outcomes?.some(isOwn);
  if (drawn) return "You're in the next tournament!";
  const market = room.markets.value.find((each) => series && each.series === series.id);
  const bet = room.betIn(market);
  const board = series && !series.over ? series.board : undefined;
  const out = board ? ruledOut(board) : [];
  if (market?.status === 'locked' && bet) {
    const name = market.outcomes?.[bet.outcome]?.name;
    if (out.includes(bet.outcome)) return `Your pick, ${name}, is out`;
    return `${coins(bet.stake)} on ${name} pays ${coins(quote(market.pools, bet, bet))}`;
  }
  if (
    board?.kind === 'bracket' &&
    board.entrants.some((each, i) => isOwn(each) && !out.includes(i))
  )
    return 'You are still in the tournament';
  if (entry && !(entry.line in room.queue.value))
    return `You are queued, but no ${LINE_WORDS[entry.line].match} is planned`;
  if (entry?.held) return 'Waiting for the host to approve you';
  if (room.party.value) return partyNews(room, room.party.value);
  if (entry?.due)
    return `Your turn: ${entry.due.title}, after ${counted(entry.due.after, 'other event')}`;
  if (entry)
    return `Queued for the next ${entry.line === 'ring' ? 'open fight or race' : LINE_WORDS[entry.line].match}`;
  if (series) return (room.current.value ?? next)?.title ?? 'The room is voting';
  return next?.title ? `Up next: ${next.title}` : '';
}

/** The strip under the stage: what is coming, the bracket, and the way into the ring. */
export function Apron({ room }: { room: RoomConnection }) {
  const [opened, open] = useState<'bracket' | 'deck' | 'draw'>();
  const close = () => open(undefined);
  const series = room.seriesOnShow.value;
  const bracket = series?.board.kind === 'bracket' ? series.board : undefined;
  const deck = series?.board.kind === 'run' ? series.board.deck : [];
  const draw = room.draw.value;
  const entry = room.entry.value;
  const lengths = Object.values(room.queue.value);
  const waiting = sum(lengths);

  return (
    <div class="apron">
      <p class="grows" role="status">
        {withEmoji(newsFor(room, series))}
      </p>
      {bracket && (
        <Button size="small" label="Bracket" onClick={() => open('bracket')}>
          <Emoji of="🏆" />
          <span class="apron-word">Bracket</span>
        </Button>
      )}
      {deck.length > 0 && (
        <Button size="small" label="Deck" onClick={() => open('deck')}>
          <Emoji of="🃏" />
          <span class="apron-word">Deck</span>
        </Button>
      )}
      {draw && (
        <Button size="small" label="Winners of the draw" onClick={() => open('draw')}>
          <Emoji of="🎁" />
          <span class="apron-word">Winners</span>
        </Button>
      )}
      {(entry || lengths.length > 0) && (
        <Button
          size="small"
          tint={entry ? 'yellow' : 'orange'}
          onClick={() => (entering.value = true)}
        >
          <Emoji of={entry?.face ?? '🥊'} />
          {!entry ? entryTitle(room) : room.party.value ? 'Your fighter' : 'In the queue'}
          {waiting > 0 && !room.party.value && ` (${waiting})`}
        </Button>
      )}
      <EntryDialog room={room} />
      {room.turnedAway.value && (
        <Dialog title="Out of the queue" onClose={() => (room.turnedAway.value = false)}>
          <p role="alert">The host has turned your fighter away.</p>
        </Dialog>
      )}
      {opened === 'draw' && draw && (
        <Dialog title="Winners of the draw" onClose={close}>
          <DrawWinners winners={draw.winners} />
          <LinkButton href={`m/${draw.match}`}>Watch it again</LinkButton>
        </Dialog>
      )}
      {opened === 'deck' && (
        <Dialog title="The crowd's deck" onClose={close}>
          <CardList cards={deck} />
        </Dialog>
      )}
      {opened === 'bracket' && (
        <Dialog title="Tournament" onClose={close}>
          {bracket ? <Bracket {...bracket} /> : <p>The tournament is over.</p>}
        </Dialog>
      )}
    </div>
  );
}
