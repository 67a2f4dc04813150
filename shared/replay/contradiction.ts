import { gaugeIn } from '../track/gauges.ts';
import { Playhead } from '../track/playhead.ts';
import type { Replay } from './replay-file.ts';

/**
 * How a file's result differs from what its own track shows, if it does. That is a fault whichever
 * engine made the file. Throws an InputError if the track cannot be read.
 */
export function contradictionIn({ result, track }: Replay): string | undefined {
  const playhead = Playhead.of(track);
  playhead.seek(playhead.end);
  const { outcome } = playhead.scene;
  const points = gaugeIn(playhead.scene, 'points');
  const because = (shown: string) => `the result contradicts its own track, which shows ${shown}`;
  if (!outcome) return because('no ending');
  if (outcome.winner !== result.winner) return because('another winner');
  if (outcome.seconds !== result.seconds) return because('another length');
  if (points && String(points) !== String(result.points)) return because('other points');
  return undefined;
}
