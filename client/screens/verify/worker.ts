// Loads the sim and plays a match again, which takes seconds for a large one.
import { config } from 'zod';
import type { Replay } from '../../../shared/replay/replay-file.ts';
import { verifyReplay } from '../../../shared/replay/verify.ts';
import { ENGINE_VERSION } from '../../../shared/sim/match.ts';
import type { Rerun } from './findings.ts';

config({ jitless: true });

addEventListener('message', ({ data: replay }: MessageEvent<Replay>) => {
  // The page checks the proof itself, a step at a time.
  const verification = verifyReplay({ ...replay, proof: undefined });
  postMessage({ ...verification, playable: replay.engine === ENGINE_VERSION } satisfies Rerun);
});
