import type { About } from '../about.ts';

export const DEFENDERS = 0;
export const INVADERS = 1;

export const about: About = {
  title: 'Invasion',
  fighters: { least: 1, usual: 3, most: 8 },
  inTeams: true,
  // Stored tracks call that side "Wave 2" or "The invasion".
  pluralNames: { [INVADERS]: 'The invaders' },
};
