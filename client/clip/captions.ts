import { isolated } from '../../shared/api/library.ts';
import type { Side } from '../../shared/content/side.ts';
import { cubicOut, lerp, progress } from '../../shared/math/easing.ts';
import type { TrackEvent } from '../../shared/track/events.ts';
import type { Scene } from '../../shared/track/scene.ts';
import { Announcer, CALLOUT_SECONDS } from '../show/announcer.ts';
import type { Callout } from '../show/mode-callouts.ts';
import type { ShownFrame } from '../show/reel.ts';
import type { Box, Brush } from './brush.ts';

const SLAM = { seconds: 0.25, from: 1.8 };

/** The scale of something that landed on the picture `age` seconds ago. */
export const slam = (age: number): number =>
  lerp(SLAM.from, 1, cubicOut(progress(age, 0, SLAM.seconds)));

/** The callouts over a clip's stage. */
export class Captions {
  private readonly brush: Brush;
  private readonly box: Box;
  private readonly lineup: Side[];
  private announcer: Announcer | undefined;
  private callout: (Callout & { age: number }) | undefined;

  /** A `heading` is called out first. */
  constructor(brush: Brush, box: Box, lineup: Side[], heading: string) {
    this.brush = brush;
    this.box = box;
    this.lineup = lineup;
    const detail = lineup.length === 2 ? lineup.map(({ name }) => isolated(name)).join(' vs ') : '';
    if (heading) this.callout = { words: heading, detail, tint: 'white', age: 0 };
  }

  /** Says whether the event is worth a shout. */
  hear(event: TrackEvent, scene: Scene): boolean {
    const heard = this.announcer?.hear(event, scene);
    if (heard) this.callout = { ...heard, age: 0 };
    return heard !== undefined;
  }

  draw({ scene, time, elapsed }: ShownFrame): void {
    const names = this.lineup.map(({ name }) => name);
    this.announcer ??= new Announcer(names, scene);
    this.announcer.time = time;
    const { brush, box, callout } = this;
    const x = box.x + box.width / 2;
    if (!scene.outcome && callout && callout.age < CALLOUT_SECONDS) {
      brush.at(x, box.y + 110, slam(callout.age), () => this.shout(callout));
      callout.age += elapsed;
    }
  }

  private shout({ words, detail, tint }: Callout): void {
    const most = this.box.width * 0.9;
    this.brush.text(words, 0, 0, { size: 84, least: 56, tint: 'yellow', align: 'center', most });
    this.brush.text(detail, 0, 56, { size: 42, tint, align: 'center', most });
  }
}
