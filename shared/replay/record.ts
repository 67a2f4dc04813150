import { ENGINE_VERSION } from '../engine/version.ts';
import type { Match } from '../modes/match.ts';
import type { Replay } from './replay-file.ts';

/** The replay of a recorded match that is over. A room adds what only it knows. */
export function replayOf(
  match: Match,
  room: Pick<Replay, 'id' | 'playedAt' | 'proof'> = {},
): Replay {
  const { spec, seed, inputs, result } = match;
  if (!result || !match.over) throw new RangeError('The match is still being played');
  const track = match.track.whole();
  return { engine: ENGINE_VERSION, ...room, spec: { ...spec }, seed, inputs, result, track };
}
