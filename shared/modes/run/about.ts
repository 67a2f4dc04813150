import type { About } from '../about.ts';

export const about: About = {
  title: 'Crowd run',
  fighters: { least: 0, usual: 0, most: 0 },
  soloTitle: 'A round of a card run',
};
