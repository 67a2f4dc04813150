import type { ClipPlan } from '../../shared/api/clip.ts';
import { arenaOf } from '../../shared/track/scene.ts';
import type { SoundCue } from '../audio/cues.ts';
import { Music } from '../audio/music.ts';
import { Soundtrack } from '../audio/soundtrack.ts';
import { THEMES } from '../juice/themes.ts';
import { Reel, type ShownFrame } from '../show/reel.ts';
import { reducedMotion, theme } from '../show/settings.ts';
import { Stage } from '../stage/stage.ts';
import { Board } from './board.ts';
import { type Box, Brush } from './brush.ts';
import { Captions } from './captions.ts';
import type { ClipPart } from './clip.ts';
import { Ending, ENDING_EMOJI } from './ending.ts';
import { LAYOUT_SIZE, layoutFor } from './layouts.ts';
import type { FrameSound } from './mix-down.ts';
import { drawSurround, LOGO } from './surround.ts';

/** Draws the moment `at` seconds into one match's share of a clip, and gives its sound. */
export type Shoot = (at: number) => Promise<FrameSound>;

/** Draws a clip's frames one at a time, off the wall clock, with all that the page lays over them. */
export class Film {
  readonly canvas = document.createElement('canvas');
  private readonly stages: { main: Stage; closeUp: Stage };
  private readonly plan: ClipPlan;
  private readonly scale: number;
  private readonly brush: Brush;

  /** Rejects with an `InputError` where there is no WebGL. */
  static async create(plan: ClipPlan): Promise<Film> {
    return new Film(
      {
        main: await Stage.create({ realTime: true }),
        closeUp: await Stage.create({ realTime: true }),
      },
      plan,
    );
  }

  private constructor(stages: Film['stages'], plan: ClipPlan) {
    this.stages = stages;
    this.plan = plan;
    this.scale = plan.size / LAYOUT_SIZE;
    for (const stage of Object.values(stages)) stage.dress(theme.peek(), reducedMotion.peek());
    stages.main.view.busy = plan.size === 1080;
    const { frame } = layoutFor(plan.shape, undefined);
    this.canvas.width = frame.width * this.scale;
    this.canvas.height = frame.height * this.scale;
    const context = this.canvas.getContext('2d', { alpha: false });
    if (!context) throw new Error('There is no 2D canvas');
    this.brush = new Brush(context, THEMES[theme.peek()]);
  }

  /** Sets the scene for a match, from `start` on the show's clock. */
  async begin({ recording, heading }: ClipPart, start: number): Promise<Shoot> {
    const { brush, plan, scale, stages } = this;
    const { main: stage } = stages;
    const { lineup } = recording;
    const playhead = recording.playhead.rewound();
    playhead.seek(0);
    const layout = layoutFor(plan.shape, arenaOf(playhead.scene)?.look);
    brush.lineup = lineup;
    // Later waves and borrowed weapons come to be shown too.
    const looks = playhead.frames.flatMap(({ events }) =>
      events.filter(({ kind }) => kind === 'look'),
    );
    const marks = lineup.map((_, side) => brush.styleOf(side).mark);
    await brush.load(JSON.stringify([looks, lineup, marks, plan, heading, LOGO, ENDING_EMOJI]));
    brush.at(0, 0, scale, () => drawSurround(brush, layout, plan, lineup));
    stage.view.resize(layout.stage.width * scale, layout.stage.height * scale);

    const board = new Board(brush, layout.board);
    const captions = new Captions(brush, layout.stage, lineup, heading);
    const match = { playhead, lineup, final: /(^|: )Final$/.test(heading) };
    const ending = new Ending(brush, layout.stage, match, { stage: stages.closeUp, scale });
    const [music, soundtrack] = [new Music(), new Soundtrack()];
    let showTime = start;
    const reel = new Reel(playhead, { showTime: () => showTime });

    return async (at) => {
      const shouts: SoundCue[] = [];
      showTime = start + at;
      const frame = reel.turn((event, scene) => {
        stage.react(event, scene);
        soundtrack.hear(event, scene);
        if (captions.hear(event, scene)) shouts.push({ sound: 'callout' });
      });
      await ending.prepare(frame);
      await this.drawStage(frame);
      brush.at(0, 0, scale, () => board.draw(frame));
      this.within(layout.stage, () => {
        this.copyStage(layout.stage);
        captions.draw(frame);
        ending.draw(frame);
      });
      const cues = [...soundtrack.cuesFor(frame), ...shouts];
      return { at, cues, notes: plan.music ? music.notesFor(frame, at) : [] };
    };
  }

  destroy(): void {
    for (const stage of Object.values(this.stages)) stage.destroy();
  }

  private async drawStage(frame: ShownFrame): Promise<void> {
    const { main: stage } = this.stages;
    // Drawing is what asks for pictures, so the first frame is drawn twice.
    if (frame.cut) stage.draw(frame);
    await stage.loaded();
    stage.draw(frame);
  }

  /** The surround is drawn once, so nothing may stray on to it. */
  private within({ x, y, width, height }: Box, draw: () => void): void {
    const { context } = this.brush;
    this.brush.at(0, 0, this.scale, () => {
      context.beginPath();
      context.rect(x, y, width, height);
      context.clip();
      draw();
    });
  }

  /** Straight after it is drawn: a WebGL canvas is emptied once the browser has had its turn. */
  private copyStage({ x, y }: Box): void {
    const { context } = this.brush;
    const { canvas, view } = this.stages.main;
    const pixel = view.pixelSize / this.scale;
    context.imageSmoothingEnabled = false;
    context.drawImage(canvas, x, y, view.width * pixel, view.height * pixel);
    context.imageSmoothingEnabled = true;
  }
}
