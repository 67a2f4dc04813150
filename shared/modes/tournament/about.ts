import { MOST_FIGHTERS } from '../../engine/limits.ts';
import type { About } from '../about.ts';

export const about: About = {
  title: 'Tournament',
  fighters: { least: 4, usual: 4, most: MOST_FIGHTERS },
  seriesOnly: true,
};
