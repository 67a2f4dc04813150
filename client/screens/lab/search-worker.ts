// Plays matches for the workshop's search, off the page's thread.
import { config } from 'zod';
import { playMatch } from '../../../shared/modes/match.ts';
import type { MatchSpec } from '../../../shared/modes/spec.ts';
import { replayOf } from '../../../shared/replay/record.ts';
import { writeReplay } from '../../../shared/replay/replay-file.ts';
import { dramaOfMatch } from '../../../shared/replay/search.ts';

config({ jitless: true });

/** It is answered with the match's drama, or if `whole`, with its replay. */
export interface SearchTask {
  spec: MatchSpec;
  seed: string;
  whole?: boolean;
}

addEventListener('message', ({ data: { spec, seed, whole } }: MessageEvent<SearchTask>) => {
  postMessage(whole ? writeReplay(replayOf(playMatch(spec, seed))) : dramaOfMatch(spec, seed));
});
