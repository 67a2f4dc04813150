import { startLoneMatch } from '../lone-match.ts';
import type { Staging } from '../series.ts';

export const staging: Staging = {
  unarmed: true,
  start: (booking) => startLoneMatch('heptagon', booking),
};
