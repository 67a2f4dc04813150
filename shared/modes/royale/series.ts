import { startLoneMatch } from '../lone-match.ts';
import type { Staging } from '../series.ts';

/** A room's royale always names a winner, and pays its podium. */
export const staging: Staging = {
  line: 'ring',
  start(booking) {
    const options = { ...booking.options, decisive: true };
    return startLoneMatch('royale', { ...booking, options }, { prizes: true });
  },
};
