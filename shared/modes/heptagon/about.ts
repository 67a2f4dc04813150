import type { About } from '../about.ts';

export const about: About = {
  title: 'Heptagon race',
  fighters: { least: 0, usual: 0, most: 36 },
  goal: (field) => `Last of ${field} inside wins`,
};
