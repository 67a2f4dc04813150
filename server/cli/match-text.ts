import { aboutMode } from '../../shared/modes/about.ts';
import { winnerWords } from '../../shared/modes/winner-words.ts';
import type { Replay } from '../../shared/replay/replay-file.ts';
import { lineupIn } from '../../shared/replay/track-lineup.ts';
import { Playhead } from '../../shared/track/playhead.ts';
import { plain } from './output.ts';

/** Who won and when, as a person would say it. */
export function outcomeText({ spec, result, track }: Replay): string {
  const { winner, seconds, points } = result;
  // Any other mode's points count its waves or its rounds.
  const { onPoints, soloTitle } = aboutMode(spec.mode);
  const score = points && onPoints && !soloTitle ? ` (${points.join('–')})` : '';
  const time = `${seconds.toFixed(1)} s${score}`;
  if (winner === null) return `no winner after ${time}`;
  const { name, verb } = winnerWords(spec.mode, lineupIn(Playhead.of(track).scene), winner);
  return verb
    ? `${plain(name) || `side ${winner}`} won in ${time}`
    : `${plain(name)} after ${time}`;
}
