import { isolated } from '../../../shared/api/library.ts';
import { aboutMode } from '../../../shared/modes/about.ts';
import { winnerWords } from '../../../shared/modes/winner-words.ts';
import { marginsOf } from '../../../shared/replay/highlights.ts';
import type { Recording } from '../../show/recording.ts';
import { percent } from '../../widgets/numbers.ts';

/** A smaller share of a side's health is not worth telling. */
const NOTABLE_DEFICIT = 0.1;

/** How the match ended, in a sentence. */
export function outcomeWords({ replay, chart, lineup }: Recording): string {
  const { winner, seconds, points } = replay.result;
  const after = `after ${seconds.toFixed(1)} seconds`;
  if (winner === null) return `It was a draw ${after}.`;

  const { name, verb } = winnerWords(replay.spec.mode, lineup, winner);
  if (!verb) return `The round ended ${after}: ${name.toLowerCase()}.`;
  const won = `${isolated(name)} won ${after}`;
  const { left = 1, deficit = 0 } = marginsOf(chart) ?? {};
  if (aboutMode(replay.spec.mode).onPoints)
    return `${won}, ${points?.toSorted((a, b) => b - a).join('–')}.`;
  if (left === 1) return `${won}.`;
  const from = deficit >= NOTABLE_DEFICIT ? `, having been ${percent(deficit)} behind` : '';
  const its = verb === 'win' ? 'their' : 'its';
  return `${won}, with ${percent(left)} of ${its} health left${from}.`;
}
