import { Match } from '../../../shared/modes/match.ts';
import { nextRace, nextSeed, rankingOf, winnersOf } from '../../../shared/modes/race/heats.ts';
import { replayOf } from '../../../shared/replay/record.ts';
import { writeReplay } from '../../../shared/replay/replay-file.ts';
import type { Draw } from './kept.ts';

const TICKS_AT_A_TIME = 240;

/** Everyone, in order. */
export function placesTable({ heats }: Draw) {
  const winners = winnersOf(heats).length;
  const rows = rankingOf(heats).map(({ name }, i) => [i + 1, name, i < winners ? 'yes' : 'no']);
  return [['place', 'name', 'winner'], ...rows];
}

/** The race that decided a draw, or its final, as it stood before it was run. */
const beforeTheFinal = ({ seed, heats }: Draw): Draw => ({
  seed,
  heats: { ...heats, results: heats.results.slice(0, -1) },
});

/** It is played again from its seed, a little at a time so that the page stays alive. */
export async function replayFileOf(draw: Draw): Promise<Blob> {
  const { seed, heats } = beforeTheFinal(draw);
  const match = new Match(nextRace(heats), nextSeed(heats, seed));
  while (!match.over) {
    match.step();
    if (match.tick % TICKS_AT_A_TIME === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  return new Blob([writeReplay(replayOf(match)).slice()]);
}
