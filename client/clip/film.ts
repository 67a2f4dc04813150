import type { Side } from '../../shared/content/side.ts';
import { EMOJI } from '../../shared/emoji.ts';
import type { Playhead } from '../../shared/track/playhead.ts';
import type { SoundCue } from '../audio/cues.ts';
import { Music } from '../audio/music.ts';
import { Soundtrack } from '../audio/soundtrack.ts';
import { sideStyle } from '../juice/sides.ts';
import { THEMES } from '../juice/themes.ts';
import { Reel } from '../show/reel.ts';
import { cssColour, reducedMotion, theme } from '../show/settings.ts';
import { Stage } from '../stage/stage.ts';
import { Board } from './board.ts';
import { type Box, Brush } from './brush.ts';
import { Captions } from './captions.ts';
import type { ClipPlan } from './clip.ts';
import { Ending, ENDING_EMOJI } from './ending.ts';
import type { FrameSound } from './mix-down.ts';

const LOGO = '😠';
/** Layouts are measured for a clip with this many pixels on its short side. */
const LAYOUT_SIZE = 720;

const box = (x: number, y: number, width: number, height: number): Box => ({ x, y, width, height });

/** Upright, the top and the bottom stay clear, because phone apps put their buttons there. */
const LAYOUTS = {
  wide: {
    frame: box(0, 0, 1280, 720),
    stage: box(0, 112, 1280, 608),
    board: box(-6, -6, 1292, 120),
    captions: box(0, 112, 1280, 608),
    logo: { x: 150, y: 670, scale: 0.75 },
  },
  upright: {
    frame: box(0, 0, 720, 1280),
    stage: box(0, 0, 720, 1280),
    board: box(14, 150, 692, 124),
    captions: box(0, 300, 720, 680),
    logo: { x: 360, y: 1056, scale: 1.25 },
  },
};
type Layout = (typeof LAYOUTS)[ClipPlan['shape']];

/** All that the board and the captions may come to show: later waves and borrowed weapons too. */
function emojiIn({ frames }: Playhead, lineup: Side[]): string[] {
  const looks = frames.flatMap(({ events }) => events.filter(({ kind }) => kind === 'look'));
  const marks = lineup.map((_, side) => sideStyle(side).mark);
  return JSON.stringify([looks, lineup, marks]).match(EMOJI) ?? [];
}

/** Draws a match's frames one at a time, off the wall clock, with all that the page lays over them. */
export class Film {
  readonly canvas = document.createElement('canvas');
  private readonly stage: Stage;
  private readonly layout: Layout;
  private readonly scale: number;
  private readonly reel: Reel;
  private readonly brush: Brush;
  private readonly board: Board;
  private readonly captions: Captions;
  private readonly ending: Ending;
  private readonly music = new Music();
  private readonly soundtrack = new Soundtrack();
  private showTime = 0;

  /** It takes over the playhead. Rejects with an `InputError` where there is no WebGL. */
  static async create(playhead: Playhead, lineup: Side[], plan: ClipPlan): Promise<Film> {
    const film = new Film(await Stage.create(), playhead, lineup, plan);
    await film.brush.load([...emojiIn(playhead, lineup), LOGO, ...ENDING_EMOJI]);
    return film;
  }

  private constructor(stage: Stage, playhead: Playhead, lineup: Side[], plan: ClipPlan) {
    const layout = (this.layout = LAYOUTS[plan.shape]);
    const scale = (this.scale = plan.size / LAYOUT_SIZE);
    this.stage = stage;
    stage.dress(theme.peek(), reducedMotion.peek());
    stage.view.resize(layout.stage.width * scale, layout.stage.height * scale);

    this.canvas.width = layout.frame.width * scale;
    this.canvas.height = layout.frame.height * scale;
    const context = this.canvas.getContext('2d', { alpha: false });
    if (!context) throw new Error('There is no 2D canvas');
    this.brush = new Brush(context, THEMES[theme.peek()]);
    this.board = new Board(this.brush, layout.board);
    this.captions = new Captions(this.brush, layout.captions, lineup);
    this.ending = new Ending(this.brush, layout.captions, { playhead, lineup }, scale);
    this.reel = new Reel(playhead, { showTime: () => this.showTime });
  }

  /** Puts on the canvas the moment `at` seconds into a clip from `start`, and gives its sound. */
  async shoot(start: number, at: number): Promise<FrameSound> {
    const { stage, brush, layout, soundtrack } = this;
    const shouts: SoundCue[] = [];
    this.showTime = start + at;
    const frame = this.reel.turn((event, scene) => {
      stage.react(event, scene);
      soundtrack.hear(event, scene);
      if (this.captions.hear(event, scene)) shouts.push({ sound: 'callout' });
    });
    await this.ending.prepare(frame);
    // Drawing is what asks for pictures, so the first frame is drawn twice.
    if (frame.cut) stage.draw(frame);
    await stage.loaded();
    stage.draw(frame);

    this.copyStage();
    brush.at(0, 0, this.scale, () => {
      brush.panel(layout.board, cssColour(brush.theme.page));
      this.board.draw(frame);
      this.captions.draw(frame);
      this.ending.draw(frame);
      brush.at(layout.logo.x, layout.logo.y, layout.logo.scale, () => this.sign());
    });
    const cues = [...soundtrack.cuesFor(frame), ...shouts];
    return { at, cues, notes: this.music.notesFor(frame, at) };
  }

  destroy(): void {
    this.stage.destroy();
    this.ending.destroy();
  }

  /** Straight after it is drawn: a WebGL canvas is emptied once the browser has had its turn. */
  private copyStage(): void {
    const { context } = this.brush;
    const { canvas, view } = this.stage;
    const top = this.layout.stage.y * this.scale;
    context.imageSmoothingEnabled = false;
    context.drawImage(canvas, 0, top, view.width * view.pixelSize, view.height * view.pixelSize);
    context.imageSmoothingEnabled = true;
    context.imageSmoothingQuality = 'high';
  }

  /** Twemoji's licence asks for its credit wherever the pictures go. */
  private sign(): void {
    const { brush } = this;
    brush.emoji(LOGO, -142, 0, 40);
    brush.text('Emoji', -114, 0, { size: 47, tint: 'yellow' });
    brush.text('Ball Arena', -14, 0, { size: 47 });
    brush.text('Art: Twemoji, CC BY 4.0', 0, 36, { size: 24, align: 'center' });
  }
}
