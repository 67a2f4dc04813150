import { lone, type LoneState, startLoneMatch } from '../lone-match.ts';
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
export const beltFight: Format<LoneState> = {
  ...lone,
  single: false,
  after: (state, result) => ({
    ...lone.after(state, result),
    title: titleFor('belt', state.fixture.spec.fighters[result.winner ?? -1]),
  }),
};
