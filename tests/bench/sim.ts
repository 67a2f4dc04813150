import { playMatch } from '../../dist/server/shared/modes/match.js';
import { Playhead } from '../../shared/track/playhead.ts';
import { toSeconds } from '../../shared/track/ticks.ts';
import { ExpertPhysics } from './expert/physics.ts';
import { type Cue, scriptOf } from './expert/script.ts';
import { type Fight, fightCases } from './fights.ts';
import { type Case, cpuSeconds, progress, type Suite } from './suite.ts';

const ROUNDS = 6;

const playOurs = ({ spec, seed }: Fight) => playMatch(spec, seed).track.whole();

function playExpert(script: Cue[]) {
  const physics = new ExpertPhysics();
  for (const cue of script) physics.step(cue);
}

function cpuSecondsOf(work: () => void) {
  const start = cpuSeconds();
  work();
  return cpuSeconds() - start;
}

/** The two take turns, and each keeps its best round: the first few also pay for compiling. */
function measureCase(name: string, fights: Fight[], rounds: number): Case {
  progress(`sim ${name}…`);
  const scripts = fights.map((fight) => scriptOf(Playhead.unchecked(playOurs(fight))));
  const simulated = toSeconds(scripts.reduce((ticks, script) => ticks + script.length, 0));
  let [ours, baseline] = [0, 0];
  for (let round = 0; round < rounds; round++) {
    ours = Math.max(ours, simulated / cpuSecondsOf(() => fights.forEach(playOurs)));
    baseline = Math.max(baseline, simulated / cpuSecondsOf(() => scripts.forEach(playExpert)));
  }
  return { name, unit: 'simulated s per CPU s', ours, baseline, better: 'higher' };
}

export const measure: Suite['measure'] = async ({ quick }) =>
  fightCases(quick).map(({ name, fights }) => measureCase(name, fights, quick ? 1 : ROUNDS));
