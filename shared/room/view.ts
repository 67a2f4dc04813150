import type { Market } from '../betting/market.ts';
import type { Phase, RoomNotice, RoomView } from './protocol.ts';
import { withNamesHidden } from './viewer-fighters.ts';

export const RECENT_MATCHES = 8;

/** Whether no live match is on show. */
export const isInterval = (phase: Phase): boolean =>
  phase === 'betting' || phase === 'vote' || phase === 'replay';

export const partyIn = (series: RoomView['series']) =>
  series.map(({ board }) => board).find((board) => board.kind === 'party');

/** The room and its pages run the same notices through this, so a newcomer's view is everyone's. */
export function applyNotice(view: RoomView, notice: RoomNotice): RoomView {
  switch (notice.kind) {
    case 'announce':
      return { ...view, next: notice.match, markets: [...view.markets, ...notice.markets] };
    case 'pools': {
      const markets = amend(view, ({ id }) => id === notice.market, { pools: notice.pools });
      return { ...view, markets };
    }
    case 'lock': {
      const { next } = view;
      const markets = amend(view, ({ match }) => match === next?.id, { status: 'locked' });
      const current = next && { ...next, root: notice.root };
      return { ...view, markets, current, next: undefined, ending: undefined };
    }
    case 'result': {
      if (!view.current) return view;
      const { id, mode, lineup } = view.current;
      const { ending, settled } = notice;
      const markets = amend(view, (market) => settled.includes(market.id), { status: 'settled' });
      const recent = [{ id, mode, lineup, ...ending }, ...view.recent].slice(0, RECENT_MATCHES);
      return { ...view, markets, ending, recent };
    }
    case 'cancel': {
      const markets = view.markets.filter(({ match }) => match !== notice.match);
      return { ...view, markets, next: view.next?.id === notice.match ? undefined : view.next };
    }
    case 'series': {
      const others = view.series.filter(({ id }) => id !== notice.series.id);
      const { board } = notice.series;
      const drawn = board.kind === 'race' && board.winners.length > 0 && view.current;
      const draw = drawn ? { match: drawn.id, winners: board.winners } : view.draw;
      return { ...view, series: [...others, notice.series], ...(draw && { draw }) };
    }
    case 'abandon': {
      const markets = view.markets.filter(({ series }) => series !== notice.series);
      return { ...view, markets, series: view.series.filter(({ id }) => id !== notice.series) };
    }
    case 'ballot':
      return { ...view, ballot: notice.ballot };
    case 'screening':
      return { ...view, screening: notice.screening };
    case 'votes': {
      const { votes, chosen } = notice;
      return { ...view, ballot: view.ballot && { ...view.ballot, votes, chosen } };
    }
    case 'queue':
      return { ...view, queue: notice.lengths };
    case 'lobby': {
      const changed = new Set([...notice.left, ...notice.joined.map(({ badge }) => badge)]);
      const staying = (view.lobby ?? []).filter(({ badge }) => !changed.has(badge));
      return { ...view, lobby: [...staying, ...notice.joined] };
    }
    case 'clear-draw':
      return { ...view, draw: undefined };
    case 'replays-deleted': {
      const kept = (match: string) => !notice.matches.includes(match);
      const draw = view.draw && kept(view.draw.match) ? view.draw : undefined;
      return { ...view, recent: view.recent.filter(({ id }) => kept(id)), draw };
    }
    case 'stream-chat':
      return { ...view, streamChat: notice.on };
    case 'phase': {
      const { phase } = notice;
      if (!isInterval(phase)) return { ...view, phase };
      return {
        ...view,
        phase,
        markets: view.markets.filter(({ status }) => status !== 'settled'),
        series: view.series.filter(({ over }) => !over),
        ballot: phase === 'vote' ? view.ballot : undefined,
        screening: phase === 'replay' ? view.screening : undefined,
        current: undefined,
        ending: undefined,
      };
    }
    case 'rename':
      return { ...view, name: notice.name };
    case 'hide-names':
      return withNamesHidden(view, new Set(notice.badges));
    case 'viewers':
      return { ...view, viewers: notice.count };
  }
}

const amend = (view: RoomView, picks: (market: Market) => boolean, change: Partial<Market>) =>
  view.markets.map((market) => (picks(market) ? { ...market, ...change } : market));
