import { counted } from '../../../shared/counted.ts';
import type { PartyBoard, PartyLength } from '../../../shared/modes/party/board.ts';

export const lengthInWords = ({ rounds, minutes }: PartyLength): string =>
  rounds ? counted(rounds, 'round') : `About ${minutes} minutes`;

export function progressOf({ stage, length, rounds, final, tieBreak }: PartyBoard): string {
  if (stage === 'podium') return 'Final standings';
  if (stage === 'lobby') return lengthInWords(length);
  if (tieBreak) return 'Tie-break for first place';
  if (final) return 'Final: double points';
  const round = `${rounds.length}${length.rounds ? ` of ${length.rounds}` : ''}`;
  return stage === 'pick' ? `After round ${round}` : `Round ${round}`;
}

export const hasScores = ({ standings }: PartyBoard): boolean =>
  standings.some(({ total }) => total > 0);
