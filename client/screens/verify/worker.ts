// Loads the sim and plays a match again, which takes seconds for a large one.
import { config } from 'zod';
import type { Replay } from '../../../shared/replay/replay-file.ts';
import { verifyReplay } from '../../../shared/replay/verify.ts';

config({ jitless: true });

addEventListener('message', ({ data: replay }: MessageEvent<Replay>) => {
  // The page checks the proof itself, a step at a time.
  postMessage(verifyReplay({ ...replay, proof: undefined }));
});
