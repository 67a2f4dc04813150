import { playMatch } from '../../shared/modes/match.ts';
import type { MatchSpec } from '../../shared/modes/spec.ts';
import type { Picture } from '../../shared/pictures.ts';
import { chartOf, healthIn } from '../../shared/replay/chart.ts';
import { dramaOf } from '../../shared/replay/drama.ts';
import { replayOf } from '../../shared/replay/record.ts';
import { withPictures, writeReplay } from '../../shared/replay/replay-file.ts';
import { dramaOfMatch } from '../../shared/replay/search.ts';
import { lineupIn } from '../../shared/replay/track-lineup.ts';
import { Playhead } from '../../shared/track/playhead.ts';
import { outcomeText } from './match-text.ts';

export interface Seeded {
  spec: MatchSpec;
  seed: string;
}

export const score = (matches: Seeded[]): number[] =>
  matches.map(({ spec, seed }) => dramaOfMatch(spec, seed));

export function play({ spec, seed, pictures }: Seeded & { pictures: Picture[] }) {
  const replay = withPictures(replayOf(playMatch(spec, seed)), pictures);
  const file = writeReplay(replay);
  const playhead = Playhead.of(replay.track);
  const chart = chartOf(playhead);
  const { winner, seconds, hash, placings } = replay.result;
  const sides = [...lineupIn(playhead.scene).keys()];
  playhead.seek(seconds);
  const facts = {
    seed,
    winner,
    seconds,
    hash,
    bytes: file.length,
    placings: placings ?? sides.sort((a, b) => Number(b === winner) - Number(a === winner)),
    health: healthIn(playhead.scene, sides.length),
    ...dramaOf(chart),
  };
  const [first, second, third] = spec.fighters;
  const isPair = first && second && !third && first.side !== second.side;
  const rivals = isPair ? `${first.name} v ${second.name}, ` : '';
  return { file, facts, words: rivals + outcomeText(replay) };
}

export type Played = ReturnType<typeof play>;
