import { playMatch } from '../../shared/modes/match.ts';
import { Playhead } from '../../shared/track/playhead.ts';
import { houseSpec, weaponIds } from '../fixtures/matches.ts';

/** The stretch of a duel that is timed. */
const SECONDS = 6;
const SAMPLES_A_SECOND = 2;
/** An event's sparks are soon over, and a thing on the stage is drawn in every frame. */
const EVENT_WEIGHT = 0.1;
/** Every pair of this many of the busiest weapons is tried. */
const FINALISTS = 5;

/** A duel's busiest stretch, by the things on the stage and the events that it shows. */
function duelOf(weapons: string[]) {
  const track = playMatch(houseSpec('duel', weapons), 'wildest').track.whole();
  const playhead = Playhead.of(track);
  const samples: number[] = [];
  while (playhead.time < playhead.end && !playhead.scene.outcome) {
    let events = 0;
    playhead.advance(playhead.time + 1 / SAMPLES_A_SECOND, ({ kind }) => {
      if (kind !== 'set') events++;
    });
    samples.push(playhead.scene.entities.size + events * EVENT_WEIGHT);
  }
  const length = SECONDS * SAMPLES_A_SECOND;
  const loads = Array.from({ length: Math.max(1, samples.length - length + 1) }, (_, i) =>
    samples.slice(i, i + length).reduce((a, b) => a + b),
  );
  const load = Math.max(...loads);
  return { weapons, track, load, from: loads.indexOf(load) / SAMPLES_A_SECOND };
}

const busiestFirst = (a: { load: number }, b: { load: number }) => b.load - a.load;

/** Each weapon fights itself, and then the busiest of them fight each other. */
export function wildestDuel(quick: boolean) {
  const roster = quick ? weaponIds.slice(0, 2) : weaponIds;
  const mirrors = roster.map((id) => duelOf([id, id])).sort(busiestFirst);
  const finalists = mirrors.slice(0, FINALISTS).map(({ weapons }) => weapons[0]!);
  const mixed = finalists.flatMap((a, i) => finalists.slice(i + 1).map((b) => duelOf([a, b])));
  const { weapons, track, from } = [...mirrors, ...mixed].sort(busiestFirst)[0]!;
  return {
    title: weapons.join(' v '),
    track: Buffer.from(track).toString('base64'),
    from,
    seconds: SECONDS,
  };
}
