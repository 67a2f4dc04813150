import type { About } from '../about.ts';
import { INVADERS } from '../invasion/about.ts';
import { controls } from './controls.ts';

export const about: About = {
  title: 'Hero',
  fighters: { least: 0, usual: 0, most: 4 },
  inTeams: true,
  pluralNames: { [INVADERS]: 'The invaders' },
  controls,
};
