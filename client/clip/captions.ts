import { isolated } from '../../shared/api/library.ts';
import type { Side } from '../../shared/content/side.ts';
import { cubicOut, lerp, progress } from '../../shared/math/easing.ts';
import { winnerWords } from '../../shared/modes/winner-words.ts';
import type { TrackEvent } from '../../shared/track/events.ts';
import { gaugeIn } from '../../shared/track/gauges.ts';
import type { Scene } from '../../shared/track/scene.ts';
import { Announcer, CALLOUT_SECONDS, FINAL_BLOW_SECONDS } from '../show/announcer.ts';
import type { Callout } from '../show/mode-callouts.ts';
import type { ShownFrame } from '../show/reel.ts';
import type { Box, Brush } from './brush.ts';

export const CAPTION_EMOJI = { crown: '👑', draw: '🤝' };
const SLAM = { seconds: 0.25, from: 1.8 };
/** A name longer than this has a line to itself. */
const LONG_NAME = 12;

const slam = (age: number): number => lerp(SLAM.from, 1, cubicOut(progress(age, 0, SLAM.seconds)));

/** The shouts over a clip's stage: callouts, and then the winner. */
export class Captions {
  private readonly brush: Brush;
  private readonly box: Box;
  private readonly lineup: Side[];
  private announcer: Announcer | undefined;
  private callout: (Callout & { age: number }) | undefined;

  constructor(brush: Brush, box: Box, lineup: Side[]) {
    this.brush = brush;
    this.box = box;
    this.lineup = lineup;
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
    const { outcome } = scene;
    if (outcome) {
      const age = time - outcome.seconds - FINAL_BLOW_SECONDS;
      if (age >= 0) brush.at(x, box.y + 220, slam(age), () => this.crown(scene));
    } else if (callout && callout.age < CALLOUT_SECONDS) {
      brush.at(x, box.y + 110, slam(callout.age), () => this.shout(callout));
      callout.age += elapsed;
    }
  }

  private shout({ words, detail, tint }: Callout): void {
    const most = this.box.width * 0.9;
    this.brush.text(words, 0, 0, { size: 84, tint: 'yellow', align: 'center', most });
    this.brush.text(detail, 0, 56, { size: 42, tint, align: 'center', most });
  }

  private crown(scene: Scene): void {
    const { brush } = this;
    const index = scene.outcome?.winner ?? -1;
    const side = this.lineup[index];
    brush.face(side?.fighters[0]?.look ?? { emoji: CAPTION_EMOJI.draw }, index, 0, -60, 120);
    const { name, verb } = winnerWords(gaugeIn(scene, 'board'), this.lineup, index);
    if (verb) brush.emoji(CAPTION_EMOJI.crown, 0, -136, 68);

    const style = { tint: 'yellow', align: 'center', most: this.box.width * 0.94 } as const;
    if (verb && name.length > LONG_NAME) {
      brush.text(name, 0, 44, { ...style, size: 66 });
      brush.text(`${verb}!`, 0, 110, { ...style, size: 93 });
    } else {
      brush.text(verb ? `${isolated(name)} ${verb}!` : `${name}!`, 0, 52, { ...style, size: 93 });
    }
  }
}
