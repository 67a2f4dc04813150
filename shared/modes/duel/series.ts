import type { FighterSpec } from '../../engine/fighter.ts';
import { type LoneState, startLoneMatch } from '../lone-match.ts';
import { type Format, type Staging, titleFor } from '../series.ts';

export const staging: Staging = {
  async start({ options: { belt, ...options }, ...booking }) {
    if (!belt) return startLoneMatch('duel', { ...booking, options });
    const decisive = { ...options, decisive: true };
    const { state } = await startLoneMatch('duel', { ...booking, options: decisive });
    return { format: 'belt', state };
  },
};

/** A duel for the room's belt. What follows waits for its result, since that may be for the belt too. */
export const beltFight: Format<LoneState & { holder?: FighterSpec }> = {
  fixture: ({ fixture }) => Promise.resolve(fixture),
  after(state, { winner }) {
    const holder = state.fixture.spec.fighters[winner ?? -1];
    return {
      state: { ...state, holder },
      title: titleFor('belt', holder),
      end: { outcome: winner, prizes: [] },
    };
  },
  board: ({ holder }) => ({
    kind: 'belt',
    ...(holder?.badge && { holder: { name: holder.name, badge: holder.badge } }),
  }),
};
