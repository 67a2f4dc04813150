import { startLoneMatch } from '../lone-match.ts';
import type { Staging } from '../series.ts';

/** Viewers steer their own paddles. */
export const staging: Staging = {
  line: 'paddles',
  unarmed: true,
  start(booking) {
    const players = booking.fighters.flatMap(({ badge = '' }) => booking.owners[badge] ?? []);
    return startLoneMatch('rally', booking, { players });
  },
};
