import { WINNING_POINTS } from '../../shared/modes/rally/court.ts';
import { readScoreboard } from '../../shared/modes/run/gauges.ts';
import { standingsIn } from '../../shared/replay/standings.ts';
import type { EventOf, TrackEvent } from '../../shared/track/events.ts';
import { gaugeIn } from '../../shared/track/gauges.ts';
import type { Tint } from '../../shared/track/look.ts';
import type { Scene } from '../../shared/track/scene.ts';
import { sideStyle } from '../juice/sides.ts';

export interface Callout {
  words: string;
  /** Whom it is about, or what it means. */
  detail: string;
  tint: Tint;
}

function raceCallout(
  { id, value }: EventOf<'set'>,
  scene: Scene,
  names: readonly string[],
): Callout | undefined {
  if (gaugeIn(scene, 'wins') === 'last') {
    if (value !== names.length - 2) return undefined;
    const left = standingsIn(scene)
      .slice(0, 2)
      .map(({ side }) => names[side]);
    return { words: 'Last two!', detail: left.join(' vs '), tint: 'orange' };
  }
  const { side = 0, colour } = scene.entities.get(id) ?? {};
  if (value !== 1) return undefined;
  return { words: 'First home!', detail: names[side] ?? '', tint: sideStyle(side, colour).tint };
}

/** What is worth a shout when a mode's scoreboard changes. `names` are the sides'. */
export function modeCallout(
  event: TrackEvent,
  scene: Scene,
  names: readonly string[],
): Callout | undefined {
  if (event.kind === 'set' && event.prop === 'place') return raceCallout(event, scene, names);
  if (event.kind !== 'gauge') return undefined;
  if (event.name === 'wave') {
    const [wave, waves] = gaugeIn(scene, 'wave') ?? [];
    const words = wave === waves ? 'Final wave!' : `Wave ${wave}!`;
    return { words, detail: `${wave} of ${waves}`, tint: 'red' };
  }
  if (event.name === 'round' && gaugeIn(scene, 'seats')) {
    const { round, target } = readScoreboard(scene.gauges);
    return { words: `Round ${round}!`, detail: `Score ${target}`, tint: 'red' };
  }
  if (event.name === 'points') {
    const points = gaugeIn(scene, 'points') ?? [];
    const poised = names.filter((_, side) => points[side] === WINNING_POINTS - 1);
    const first = points.indexOf(WINNING_POINTS - 1);
    const { tint } = sideStyle(first, gaugeIn(scene, 'colours')?.[first]);
    if (poised.length > 0) return { words: 'Match point!', detail: poised.join(' and '), tint };
  }
  if (event.name === 'out') {
    const left = names.filter((_, side) => !gaugeIn(scene, 'out')?.includes(side));
    if (left.length === 2) return { words: 'Last two!', detail: left.join(' vs '), tint: 'orange' };
  }
  return undefined;
}
