import type { About } from '../about.ts';
import { controls } from './controls.ts';

export const about: About = {
  title: 'Targets',
  fighters: { least: 0, usual: 0, most: 1 },
  inTeams: true,
  soloTitle: 'Targets',
  onPoints: true,
  controls,
};
