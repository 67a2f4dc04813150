import type { About } from '../about.ts';

export const about: About = {
  title: 'Duel',
  fighters: { least: 2, usual: 2, most: 2 },
  ranksFighters: true,
  headToHead: true,
  modelWorth: () => 80,
};
