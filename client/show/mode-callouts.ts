import { WINNING_POINTS } from '../../shared/modes/rally/court.ts';
import type { TrackEvent } from '../../shared/track/events.ts';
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

/** What is worth a shout when a mode's scoreboard changes. `names` are the sides'. */
export function modeCallout(
  event: TrackEvent,
  scene: Scene,
  names: readonly string[],
): Callout | undefined {
  if (event.kind !== 'gauge') return undefined;
  if (event.name === 'wave') {
    const [wave, waves] = gaugeIn(scene, 'wave') ?? [];
    const words = wave === waves ? 'Final wave!' : `Wave ${wave}!`;
    return { words, detail: `${wave} of ${waves}`, tint: 'red' };
  }
  if (event.name === 'points') {
    const points = gaugeIn(scene, 'points') ?? [];
    const poised = names.filter((_, side) => points[side] === WINNING_POINTS - 1);
    const { tint } = sideStyle(points.indexOf(WINNING_POINTS - 1));
    if (poised.length > 0) return { words: 'Match point!', detail: poised.join(' and '), tint };
  }
  if (event.name === 'out') {
    const left = names.filter((_, side) => !gaugeIn(scene, 'out')?.includes(side));
    if (left.length === 2) return { words: 'Last two!', detail: left.join(' vs '), tint: 'orange' };
  }
  return undefined;
}
