import type { About } from '../about.ts';

/** A room or a draw runs a field that is too large for one race in heats. */
export const MOST_ENTRANTS = 2000;

export const about: About = {
  title: 'Marble race',
  fighters: { least: 2, usual: 24, most: MOST_ENTRANTS },
  ranksFighters: true,
  goal: (field) => `${field} marbles race`,
};
