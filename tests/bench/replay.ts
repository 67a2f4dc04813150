// The slowest seek in stored 64-ball fights.
import { Random } from '../../shared/math/random.ts';
import { playMatch } from '../../shared/modes/match.ts';
import { chartOf } from '../../shared/replay/chart.ts';
import { Playhead } from '../../shared/track/playhead.ts';
import { fightCases } from './fights.ts';
import type { Suite } from './suite.ts';

/** There is no stock player to race, so the baseline is the time that a seek is allowed. */
const ALLOWED_MS = 100;
const SEEKS = 200;

function slowestSeek(track: Uint8Array, seeks: number): number {
  const playhead = Playhead.of(track);
  // A page charts a replay before it shows the seek bar.
  chartOf(playhead);
  const random = new Random('seeks');
  const anywhere = Array.from({ length: seeks }, () => random.between(0, playhead.end));
  const times = [playhead.end, 0, ...anywhere].map((moment) => {
    const start = performance.now();
    playhead.seek(moment);
    return performance.now() - start;
  });
  return Math.max(...times);
}

export const measure: Suite['measure'] = async ({ quick }) => {
  const { fights } = fightCases(quick).find(({ name }) => name === 'royale-64')!;
  const tracks = fights.map(({ spec, seed }) => playMatch(spec, seed).track.whole());
  const ours = Math.max(...tracks.map((track) => slowestSeek(track, quick ? 2 : SEEKS)));
  const unit = 'ms, the slowest seek';
  return [{ name: 'seek-royale-64', unit, ours, baseline: ALLOWED_MS, better: 'lower' }];
};
