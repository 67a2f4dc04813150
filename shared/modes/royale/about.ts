import { MOST_FIGHTERS } from '../../engine/limits.ts';
import type { About } from '../about.ts';

export const about: About = {
  title: 'Royale',
  fighters: { least: 3, usual: 8, most: MOST_FIGHTERS },
  ranksFighters: true,
  modelWorth: () => 60,
};
