import { isFighter } from '../../shared/track/entity.ts';
import type { EventOf, TrackEvent } from '../../shared/track/events.ts';
import { gaugeIn } from '../../shared/track/gauges.ts';
import type { Scene } from '../../shared/track/scene.ts';
import { sideStyle } from '../juice/sides.ts';
import { FeatCallouts } from './feat-callouts.ts';
import { fighterStatesIn } from './fighter-states.ts';
import { type Callout, modeCallout } from './mode-callouts.ts';

/** How long each stays up. */
export const CALLOUT_SECONDS = 1.6;
/** Seconds of track for which the final blow has the stage to itself. */
export const FINAL_BLOW_SECONDS = 0.6;
/** So many unanswered blows make a streak. They thin out, because one volley can land dozens. */
const STREAKS = [5, 10, 25, 50, 100, 250, 500];
/** A side that was this share of its health behind makes a comeback by taking the lead. */
const COMEBACK_DEFICIT = 0.25;

/** Each side's health, from 0 to 1. */
function healthBySide(scene: Scene): Map<number, number> {
  const sides = Map.groupBy(fighterStatesIn(scene), ({ side }) => side);
  const health = new Map<number, number>();
  for (const [side, fighters] of sides) {
    const total = (of: 'hp' | 'maxHp') => fighters.reduce((sum, each) => sum + each[of], 0);
    health.set(side, total('hp') / total('maxHp'));
  }
  return health;
}

/** Follows a fight's events, and says which are worth a shout. */
export class Announcer {
  /** The moment of the match on show. Set it with each frame. */
  time = 0;
  private readonly names: readonly string[];
  private readonly feats = new FeatCallouts();
  private bloodDrawn: boolean;
  private readonly streaks = new Map<number, number>();
  private readonly trailing = new Set<number>();

  /** Takes up the fight as `scene` stands. `names` are the sides'. */
  constructor(names: readonly string[], scene: Scene) {
    this.names = names;
    this.bloodDrawn = fighterStatesIn(scene).some(({ hp, maxHp }) => hp < maxHp);
    this.findComeback(scene);
  }

  hear(event: TrackEvent, scene: Scene): Callout | undefined {
    // The final blow speaks for itself.
    if (scene.outcome) return undefined;
    if (event.kind === 'overtime') {
      return { words: 'Overtime!', detail: 'Everyone loses health', tint: 'orange' };
    }
    if (event.kind !== 'hit') {
      return this.feats.hear(event, scene, this.time) ?? modeCallout(event, scene, this.names);
    }
    // In a crowd somebody always has a streak.
    const blow = gaugeIn(scene, 'board') ? undefined : this.countBlow(event, scene);
    // An ultimate's own blows must not shout it down.
    const featOnShow = this.time - this.feats.lastAt < CALLOUT_SECONDS;
    return this.findComeback(scene) ?? (featOnShow ? undefined : blow);
  }

  private countBlow({ id, by, cause }: EventOf<'hit'>, scene: Scene): Callout | undefined {
    const victim = scene.entities.get(id);
    const side = scene.entities.get(by)?.side;
    if (cause !== 'strike' || !victim || !isFighter(victim)) return undefined;
    if (side === undefined || side === victim.side) {
      return undefined;
    }
    const streak = (this.streaks.get(side) ?? 0) + 1;
    this.streaks.set(side, streak).delete(victim.side);
    if (this.bloodDrawn) {
      return STREAKS.includes(streak) ? this.about(scene, side, `${streak} in a row!`) : undefined;
    }
    this.bloodDrawn = true;
    return this.about(scene, side, 'First hit!');
  }

  /** Only two sides can trade the lead, and not when each wave starts afresh. */
  private findComeback(scene: Scene): Callout | undefined {
    if (this.names.length !== 2 || gaugeIn(scene, 'wave')) return undefined;
    const health = healthBySide(scene);
    const lead = (health.get(0) ?? 0) - (health.get(1) ?? 0);
    const [leader, trailer] = lead > 0 ? [0, 1] : [1, 0];
    if (Math.abs(lead) >= COMEBACK_DEFICIT) this.trailing.add(trailer);
    return lead !== 0 && this.trailing.delete(leader)
      ? this.about(scene, leader, 'Comeback!')
      : undefined;
  }

  private about(scene: Scene, side: number, words: string): Callout {
    return {
      words,
      detail: this.names[side] ?? '',
      tint: sideStyle(side, gaugeIn(scene, 'colours')?.[side]).tint,
    };
  }
}
