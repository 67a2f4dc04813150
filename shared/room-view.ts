import type { Market } from './betting/market.ts';
import type { RoomNotice, RoomView } from './protocol.ts';

export const RECENT_MATCHES = 8;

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
    case 'cancel':
      return { ...view, markets: view.markets.filter(({ match }) => match !== notice.match) };
    case 'phase': {
      if (notice.phase !== 'betting') return { ...view, phase: notice.phase };
      const markets = view.markets.filter(({ status }) => status !== 'settled');
      return { ...view, phase: 'betting', markets, current: undefined, ending: undefined };
    }
    case 'viewers':
      return { ...view, viewers: notice.count };
  }
}

const amend = (view: RoomView, picks: (market: Market) => boolean, change: Partial<Market>) =>
  view.markets.map((market) => (picks(market) ? { ...market, ...change } : market));
