import { startLoneMatch } from '../lone-match.ts';
import type { Staging } from '../series.ts';

export const staging: Staging = { start: (booking) => startLoneMatch('duel', booking) };
