import { MOST_FIGHTERS } from '../../engine/limits.ts';
import type { About } from '../about.ts';

export const about: About = {
  title: 'Team battle',
  fighters: { least: 3, usual: 6, most: MOST_FIGHTERS },
  inTeams: true,
  ranksFighters: true,
  modelWorth: ({ boss }) => (boss ? 20 : 40),
};
