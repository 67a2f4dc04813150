import type { About } from '../about.ts';
import { controls } from './court.ts';

export const about: About = {
  title: 'Rally',
  fighters: { least: 0, usual: 0, most: 2 },
  onPoints: true,
  controls,
};
