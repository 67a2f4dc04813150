// Chooses each round, so that a party ends when its host wants it to.
import { MOST_FIGHTERS } from '../../engine/limits.ts';
import type { PartyState, RoundKind } from './state.ts';

const ROTATION: RoundKind[] = ['royale', 'race', 'teams'];
const FEWEST_FOR_TEAMS = 4;
/** About how long one match lasts. */
const PLAY_SECONDS: Record<RoundKind, number> = { royale: 50, race: 50, teams: 28 };

/** The seconds that a room spends around each match, and on the picks before a round. */
export interface Overheads {
  match: number;
  pick: number;
}

export const heatsIn = (kind: RoundKind, players: number): number =>
  kind === 'race' ? 1 : Math.ceil(players / MOST_FIGHTERS);

export function planRound(
  { length, seconds, rounds }: PartyState,
  players: number,
  overheads: Overheads,
): { kind: RoundKind; final: boolean } {
  const due = ROTATION[rounds.length % ROTATION.length] ?? 'royale';
  const usual = due === 'teams' && players < FEWEST_FOR_TEAMS ? 'royale' : due;
  if (length.rounds !== undefined)
    return { kind: usual, final: rounds.length + 1 >= length.rounds };

  const cost = (kind: RoundKind) => heatsIn(kind, players) * (overheads.match + PLAY_SECONDS[kind]);
  const left = 60 * length.minutes - seconds;
  // A race holds any party in one match, so it fills what time is too short for heats.
  const slack = (overheads.pick + cost('race')) / 2;
  const kind = cost(usual) > left + slack ? 'race' : usual;
  return { kind, final: left - cost(kind) < slack };
}
