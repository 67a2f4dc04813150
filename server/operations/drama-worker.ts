import { chartOf } from '../../shared/replay/chart.ts';
import { dramaOf } from '../../shared/replay/drama.ts';
import { readReplay } from '../../shared/replay/replay-file.ts';
import { Playhead } from '../../shared/track/playhead.ts';

/** A replay that cannot be read has no drama. */
export default function scoreReplays(replays: { id: string; bytes: Uint8Array }[]) {
  return replays.map(({ id, bytes }) => {
    try {
      return { id, drama: dramaOf(chartOf(Playhead.of(readReplay(bytes).track))).drama };
    } catch {
      return { id, drama: 0 };
    }
  });
}
