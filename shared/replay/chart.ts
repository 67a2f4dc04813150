import { totalOf } from '../engine/score.ts';
import { progress } from '../math/easing.ts';
import { INVADERS } from '../modes/invasion/about.ts';
import { WINNING_POINTS } from '../modes/rally/court.ts';
import { readScoreboard } from '../modes/run/gauges.ts';
import { type Entity, isA } from '../track/entity.ts';
import type { EventKind, TrackEvent } from '../track/events.ts';
import { gaugeIn } from '../track/gauges.ts';
import type { Tint } from '../track/look.ts';
import type { Playhead } from '../track/playhead.ts';
import type { Ending, Scene } from '../track/scene.ts';
import { toSeconds } from '../track/ticks.ts';
import { isOnCourse, standingsIn } from './standings.ts';

/** What a side has left from this moment on: 1 is untouched, and 0 is beaten. */
export type Step = [seconds: number, strength: number];

/** A blow that a side took. */
export interface Mark {
  seconds: number;
  side: number;
  knockout: boolean;
}

/** How a match went, read from its track alone. */
export interface Chart {
  /** One for each side, starting at 0 seconds and ending with the verdict. */
  curves: Step[][];
  marks: Mark[];
  outcome: Ending | undefined;
  /** Of each side, where any was chosen. */
  colours?: Tint[] | undefined;
  /** Its curves are the marbles' standings, from 1 for the best to 0, and not what they have left. */
  onCourse?: true;
  /** A side's curve starts afresh with each wave, or only counts heads, so it is no measure of a lead. */
  inWaves?: true;
}

/** Far more than any mode has. A file can claim anything. */
const MOST_SIDES = 4096;
const RACE_SAMPLES = 50;
const CHANGES_STRENGTH = new Set<EventKind>(['hit', 'heal', 'knockout', 'revive', 'gauge', 'end']);

export const changesStrength = (event: TrackEvent): boolean =>
  CHANGES_STRENGTH.has(event.kind) || (event.kind === 'set' && event.prop === 'hp');

/** Those whose health counts for their side: not summons, nor the fallen of earlier waves. */
function combatantsIn(scene: Scene): Entity[] {
  const roster = gaugeIn(scene, 'roster');
  return [...scene.entities.values(), ...scene.fallen].filter((entity) =>
    roster ? roster.includes(entity.id) : isA(entity, 'ball') && entity.look.role === 'fighter',
  );
}

export interface Strength {
  /** From 0 to 1. */
  share: number;
  /** Its health or its points. A racer has neither. */
  figure: number | undefined;
}

/**
 * By health where there is any. In a rally, it is the points that a side can still afford to lose.
 * A round of a card run has no rivals, and just one strength: its score against its target.
 */
export function strengthsIn(scene: Scene, sides: number): Strength[] {
  if (gaugeIn(scene, 'board') === 'run') {
    const { lines, target } = readScoreboard(scene.gauges);
    const { score } = totalOf(lines);
    return [{ share: progress(score, 0, target || 1), figure: score }];
  }
  const points = gaugeIn(scene, 'points');
  const [invaders, ofWave = 1] = gaugeIn(scene, 'left') ?? [];
  const out = gaugeIn(scene, 'out');
  const teams = Map.groupBy(combatantsIn(scene), ({ side }) => side);
  return Array.from({ length: sides }, (_, side) => {
    if (points)
      return { share: 1 - (points[1 - side] ?? 0) / WINNING_POINTS, figure: points[side] };
    if (invaders !== undefined && side === INVADERS)
      return { share: progress(invaders, 0, ofWave), figure: invaders };
    const team = teams.get(side) ?? [];
    const full = team.reduce((sum, { maxHp }) => sum + maxHp, 0);
    if (full === 0) return { share: out?.includes(side) ? 0 : 1, figure: undefined };
    const left = team.reduce((sum, { hp }) => sum + Math.max(0, hp), 0);
    return { share: progress(left, 0, full), figure: left };
  });
}

/** Each side's, or null for one that has no such thing, as a marble or a paddle. */
export function healthIn(scene: Scene, sides: number): (number | null)[] {
  const byPoints = gaugeIn(scene, 'points') !== undefined || gaugeIn(scene, 'board') === 'run';
  return strengthsIn(scene, sides).map(({ figure }) => (byPoints ? null : (figure ?? null)));
}

function chartOfRace(playhead: Playhead, sides: number): Chart {
  const curves = Array.from({ length: sides }, (): Step[] => []);
  const { scene, end } = playhead;
  for (let sample = 0; sample <= RACE_SAMPLES; sample++) {
    playhead.advance((end * sample) / RACE_SAMPLES);
    for (const [place, { side }] of standingsIn(scene).entries())
      curves[side]?.push([playhead.time, 1 - place / sides]);
  }
  playhead.seek(0);
  return { curves, marks: [], outcome: scene.outcome, onCourse: true };
}

/** Plays a whole track through and rewinds it. Throws a RangeError if the track is broken. */
export function chartOf(playhead: Playhead): Chart {
  playhead.seek(0);
  const { scene } = playhead;
  const sides = [...scene.entities.values()].reduce(
    (most, { side }) => Math.max(most, side + 1),
    0,
  );
  if (sides > MOST_SIDES) throw new RangeError('The track has too many sides');
  const colours = gaugeIn(scene, 'colours');
  if (isOnCourse(scene)) return { ...chartOfRace(playhead, sides), colours };
  const curves = strengthsIn(scene, sides).map(({ share }): Step[] => [[0, share]]);
  const marks: Mark[] = [];
  const [firstWave] = gaugeIn(scene, 'wave') ?? [];

  function mark(event: TrackEvent): void {
    const knockout = event.kind === 'knockout';
    if (!knockout && !(event.kind === 'hit' && event.cause === 'strike')) return;
    const ball = scene.entities.get(event.id);
    if (!ball || !isA(ball, 'ball') || ball.look.role === 'summon') return;
    marks.push({ seconds: playhead.time, side: ball.side, knockout });
  }

  for (const { tick, events } of playhead.frames) {
    if (scene.outcome) break;
    if (!events.some(changesStrength)) continue;
    playhead.advance(toSeconds(tick), mark);
    for (const [side, { share }] of strengthsIn(scene, sides).entries()) {
      if (curves[side]?.at(-1)?.[1] !== share) curves[side]?.push([playhead.time, share]);
    }
  }
  playhead.seek(playhead.end);
  const inWaves = gaugeIn(scene, 'left') !== undefined || gaugeIn(scene, 'wave')?.[0] !== firstWave;
  playhead.seek(0);
  return { curves, marks, outcome: scene.outcome, colours, ...(inWaves && { inWaves }) };
}
