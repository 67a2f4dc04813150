// A round is played on the page, but timed by the server, so that nobody can act after seeing what came of waiting.
import { totalOf } from '../../shared/engine/score.ts';
import { ENGINE_VERSION } from '../../shared/engine/version.ts';
import { InputError } from '../../shared/input-error.ts';
import { readScoreboard } from '../../shared/modes/run/gauges.ts';
import { COUNT_IN_SECONDS, GRACE_SECONDS } from '../../shared/modes/run/pages.ts';
import type { RunState } from '../../shared/modes/run/state.ts';
import { readReplay } from '../../shared/replay/replay-file.ts';
import { Playhead } from '../../shared/track/playhead.ts';
import { toSeconds, toTicks } from '../../shared/track/ticks.ts';
import type { PlayedRound } from '../store/runs/runs.ts';

export const secondsOnShow = ({ playedAt }: { playedAt: number }): number =>
  (Date.now() - playedAt) / 1000 - COUNT_IN_SECONDS;

export const earliestTick = (round: { playedAt: number }): number =>
  toTicks(secondsOnShow(round) - GRACE_SECONDS);

/** When a request to cash out takes effect, or nothing if the round runs its whole time. */
export function cashOutTick(
  whole: PlayedRound & { playedAt: number },
  { nudged = [] }: RunState,
  asked: number | undefined,
) {
  if (asked === undefined) return undefined;
  const tick = Math.max(asked, earliestTick(whole), nudged.at(-1)?.tick ?? 0);
  const { engine, track } = readReplay(whole.replay);
  // Another engine would play a different round from the one that was shown.
  if (tick >= toTicks(whole.result.seconds) || engine !== ENGINE_VERSION) return undefined;
  const playhead = Playhead.of(track);
  playhead.seek(toSeconds(tick));
  const { lines, target } = readScoreboard(playhead.scene.gauges);
  if (totalOf(lines).score < target)
    throw new InputError('You can cash out once you are past the target.');
  return tick;
}
