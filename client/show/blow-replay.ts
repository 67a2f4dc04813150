import { clamp, lerp } from '../../shared/math/easing.ts';
import type { FinalBlow } from '../../shared/replay/recap.ts';
import { isA } from '../../shared/track/entity.ts';
import type { Playhead } from '../../shared/track/playhead.ts';
import type { Stage } from '../stage/stage.ts';

/** Seconds of track before and after the blow. It stops while the impact is still on show. */
const LEAD_SECONDS = 1.1;
const FOLLOW_SECONDS = 0.06;
const RATE = 0.5;
/** The close-up is cut from a picture of the whole arena: this much of it across, or at least this share. */
const CLOSE_UP = { span: 160, leastShare: 1 / 4 };
/** The close-up takes about this long to catch up with the victim. */
const PAN_SECONDS = 0.15;

/** How long it plays for, in seconds. */
export const BLOW_REPLAY_SECONDS = (LEAD_SECONDS + FOLLOW_SECONDS) / RATE;

/** Shows the final blow again, slowly and close up, on a square canvas. It reads no clock. */
export class BlowReplay {
  private readonly stage: Stage;
  private readonly canvas: HTMLCanvasElement;
  private readonly playhead: Playhead;
  private readonly blow: FinalBlow;
  private readonly share: number;
  private age: number | undefined;
  private focus: { x: number; y: number } | undefined;

  /** The stage must be one that shows nothing else. The match's playhead is left where it is. */
  constructor(stage: Stage, canvas: HTMLCanvasElement, match: Playhead, blow: FinalBlow) {
    this.stage = stage;
    this.canvas = canvas;
    this.blow = blow;
    this.playhead = match.rewound();
    this.playhead.seek(blow.seconds - LEAD_SECONDS);
    // A banned guest's name is taken out of the match's looks, but not out of its keyframes.
    this.playhead.scene.looks.forEach((look, i) => {
      if (look.kind === 'ball') Object.assign(look, match.scene.looks[i]);
    });
    const arena = [...this.playhead.scene.entities.values()].find((each) => isA(each, 'arena'));
    this.share = clamp(CLOSE_UP.span / (2 * (arena?.radius ?? 0)), CLOSE_UP.leastShare, 1);
    stage.cameraChoice = 'whole';
    stage.view.resize(canvas.width / this.share, canvas.height / this.share);
  }

  /** Draws the moment `seconds` into it, which never go back. Past the end, the last picture stays. */
  draw(seconds: number): void {
    const { stage, playhead, blow } = this;
    const age = Math.min(seconds, BLOW_REPLAY_SECONDS);
    const elapsed = (age - (this.age ?? age)) * RATE;
    const cut = this.age === undefined;
    const time = blow.seconds - LEAD_SECONDS + age * RATE;
    this.age = age;
    if (cut) playhead.seek(time);
    else playhead.advance(time, (event, scene) => stage.react(event, scene));
    stage.draw({ scene: playhead.scene, elapsed, timeScale: 1, cut });

    const victim = playhead.scene.entities.get(blow.victim);
    if (victim) {
      const kept = Math.exp(-elapsed / PAN_SECONDS);
      const { x, y } = this.focus ?? victim;
      this.focus = { x: lerp(victim.x, x, kept), y: lerp(victim.y, y, kept) };
    }
    this.copyCloseUp();
  }

  /** Straight after it is drawn: a WebGL canvas is emptied once the browser has had its turn. */
  private copyCloseUp(): void {
    const { canvas, view } = this.stage;
    const size = Math.min(view.width, view.height) * this.share;
    const { x, y } = view.toCanvas(this.focus ?? { x: 0, y: 0 });
    const left = clamp(x - size / 2, 0, view.width - size);
    const top = clamp(y - size / 2, 0, view.height - size);
    const { width, height } = this.canvas;
    this.canvas.getContext('2d')?.drawImage(canvas, left, top, size, size, 0, 0, width, height);
  }
}
