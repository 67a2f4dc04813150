import { isFighter } from '../../shared/track/entity.ts';
import type { TrackEvent } from '../../shared/track/events.ts';
import type { Scene } from '../../shared/track/scene.ts';
import { sideStyle } from '../juice/sides.ts';
import type { Callout } from './mode-callouts.ts';
import { isOwn } from './own-badge.ts';

/** With more fighters standing than this, only the viewer's own are called. */
const MOST_FIGHTERS = 4;
/** Between any two calls, and before one fighter's same feat is called again. */
const REST_SECONDS = { any: 2.5, same: 12 };

function wordsFor(event: TrackEvent, scene: Scene) {
  if (event.kind !== 'ultimate' && event.kind !== 'rearm') return undefined;
  const ball = scene.entities.get(event.id);
  if (!ball || !isFighter(ball) || !ball.look.weapon) return undefined;
  const { weapon } = ball.look;
  if (event.kind === 'ultimate') return weapon.ultimate && { ball, words: `${weapon.ultimate}!` };
  if (event.how === 'borrow') return { ball, words: `Takes the ${weapon.name}!` };
  return event.how === 'form' ? { ball, words: `${weapon.form}!`, once: true } : undefined;
}

/** Calls ultimates, second forms and thefts, as many as a viewer can take in. */
export class FeatCallouts {
  /** When the last was called, in seconds of the match. */
  lastAt = -Infinity;
  private readonly calledAt = new Map<string, number>();

  hear(event: TrackEvent, scene: Scene, time: number): Callout | undefined {
    const feat = wordsFor(event, scene);
    if (!feat) return undefined;
    const { ball, words, once } = feat;
    const key = `${ball.id} ${words}`;
    if (time - (this.calledAt.get(key) ?? -Infinity) < REST_SECONDS.same) return undefined;
    if (!isOwn(ball.look)) {
      if ([...scene.entities.values()].filter(isFighter).length > MOST_FIGHTERS) return undefined;
      // A second form will not come round again, so it does not wait its turn.
      if (!once && time - this.lastAt < REST_SECONDS.any) return undefined;
    }
    this.calledAt.set(key, (this.lastAt = time));
    return { words, detail: ball.look.name ?? '', tint: sideStyle(ball.side, ball.colour).tint };
  }
}
