import { type Entity, isA } from '../../shared/track/entity.ts';
import type { TrackEvent } from '../../shared/track/events.ts';
import type { Look } from '../../shared/track/look.ts';
import { arenaOf, Scene } from '../../shared/track/scene.ts';
import { turnToPoint } from '../juice/appearance.ts';
import { cueOn } from '../juice/cue.ts';
import { Director } from '../juice/director.ts';
import { type CameraMode, cameraModes, Follower } from '../juice/follower.ts';
import { Juice } from '../juice/juice.ts';
import type { RecipeName } from '../juice/recipes.ts';
import { sampleCue } from '../juice/sample-cue.ts';
import { Spotlight } from '../juice/spotlight.ts';
import { decorated, type ThemeName, THEMES } from '../juice/themes.ts';
import { Wipe } from '../juice/wipe.ts';
import { drawBackdrop } from './draw-backdrop.ts';
import { drawParticles } from './draw-particles.ts';
import { drawScene } from './draw-scene.ts';
import { drawWipe } from './draw-wipe.ts';
import { Painter } from './painter.ts';
import type { Resolution } from './resolution.ts';
import { STOCK } from './stock.ts';
import { View } from './view.ts';

export interface StageOptions {
  /** Leaves out the backdrop, for a streaming program to show through. */
  transparent?: boolean;
  /** Its frames are due as fast as they play, so a machine with no graphics card gets a simpler picture. */
  realTime?: boolean;
}

export interface StageFrame {
  scene: Scene;
  /** Seconds since the last frame. */
  elapsed: number;
  timeScale: number;
  /** Nothing in flight carries over into this frame. */
  cut: boolean;
}

/** After a cut, the rest are fetched as they come into the picture. */
const MOST_PREFETCHED = 128;

/** Draws scenes on a canvas. It reads no clock, so frames can be made at any pace. */
export class Stage {
  readonly view: View;
  readonly juice = new Juice();
  /** The ball that wears this is picked out as the viewer's own. */
  ownBadge: string | undefined;
  /** The side that the viewer bet on, which is picked out too. */
  pick: number | undefined;
  /** What the viewer asked for. It holds whenever it is among `cameraModes`. */
  cameraChoice: CameraMode | undefined;
  /** What the camera could show of the last frame, the usual first. */
  cameraModes: CameraMode[] = ['whole'];
  cameraMode: CameraMode = 'whole';

  private readonly painter: Painter;
  private readonly transparent: boolean;
  private readonly director = new Director(this.juice);
  private readonly spotlight = new Spotlight();
  private readonly follower = new Follower();
  private theme = THEMES.emoji;
  private scene = new Scene();
  private wipe: Wipe | undefined;
  private opening = false;

  /** Rejects with an `InputError` where there is no WebGL. */
  static async create({
    transparent = false,
    realTime = false,
  }: StageOptions = {}): Promise<Stage> {
    const view = new View();
    const painter = await Painter.create(view, transparent);
    view.software = realTime && painter.software;
    return new Stage(painter, view, transparent);
  }

  private constructor(painter: Painter, view: View, transparent: boolean) {
    this.painter = painter;
    this.view = view;
    this.transparent = transparent;
    this.keepStock();
  }

  /** Smaller than the size given to `view.resize` by `view.pixelSize`: enlarge it without smoothing. */
  get canvas(): HTMLCanvasElement {
    return this.painter.canvas;
  }

  /** The last scene stays on show for as long as this lasts. */
  get closing(): boolean {
    return this.wipe !== undefined && this.wipe.covered < 1;
  }

  get hasOwnBall(): boolean {
    return this.spotlight.own !== undefined;
  }

  dress(theme: ThemeName, reducedMotion: boolean, resolution: Resolution = 'auto'): void {
    this.view.resolution = resolution;
    this.theme = THEMES[theme];
    this.juice.reducedMotion = reducedMotion;
  }

  /** Settles when every picture asked for so far has arrived. */
  loaded(): Promise<void> {
    return this.painter.atlas.loaded();
  }

  react(event: TrackEvent, scene: Scene): void {
    if (event.kind === 'look') this.prefetch(event.look);
    this.director.hear(event, scene);
    this.follower.hear(event, scene);
  }

  /** Fires a recipe on an entity, by default the first ball, with made-up particulars. */
  rehearse(name: RecipeName, on: Entity | undefined = this.balls()[0]): void {
    this.juice.fire(name, sampleCue(name, on));
  }

  /** Starts the change of scene, from whoever is left standing. */
  close(): void {
    if (this.juice.reducedMotion || this.transparent || this.closing) return;
    const { x = 0, y = 0 } = this.balls()[0] ?? {};
    this.wipe = new Wipe({ x, y });
  }

  /** The next frame starts a match: its fighters pop in, and it does not wait for a wipe. */
  open(): void {
    this.opening = true;
    if (this.closing) this.wipe = undefined;
  }

  draw({ scene, elapsed, timeScale, cut }: StageFrame): void {
    const { juice, view, painter } = this;
    if (!this.closing && (cut || scene !== this.scene)) this.cutTo(scene);
    // In a paused picture the pop would never clear.
    if (this.opening && elapsed > 0)
      for (const ball of this.balls()) juice.fire('spawn', cueOn(ball));
    this.opening = false;
    this.wipe?.advance(elapsed);
    if (this.wipe?.opened === 1) this.wipe = undefined;
    juice.theme = decorated(this.theme, arenaOf(this.scene)?.look.decor);
    juice.advance(this.scene, elapsed, timeScale);
    this.spotlight.update(this.scene, { badge: this.ownBadge, pick: this.pick }, juice.now);
    this.aimCamera(elapsed);
    painter.fence.enclose(juice.garden?.arena);
    this.keepStock();

    const easel = { layers: painter.layers, theme: juice.theme, view, juice };
    painter.begin(juice.theme);
    if (!this.transparent) drawBackdrop(easel);
    drawScene(easel, this.scene, this.spotlight);
    drawParticles(easel);
    if (this.wipe) drawWipe(easel, this.wipe);
    painter.end();
  }

  destroy(): void {
    this.painter.destroy();
  }

  private aimCamera(elapsed: number): void {
    const { juice, view, spotlight, cameraChoice } = this;
    const modes = (this.cameraModes = cameraModes(this.scene, spotlight, juice.reducedMotion));
    const mode = modes.find((each) => each === cameraChoice) ?? modes[0] ?? 'whole';
    // A paused picture has no time to glide in.
    if (mode !== this.cameraMode && (elapsed === 0 || juice.reducedMotion)) view.refit();
    this.cameraMode = mode;
    const closeUp = this.follower.advance(mode, spotlight, elapsed);
    view.follow(juice.garden?.arena, closeUp, juice.camera, elapsed);
  }

  private keepStock(): void {
    for (const key of STOCK) this.painter.atlas.emoji(key);
  }

  private cutTo(scene: Scene): void {
    this.scene = scene;
    this.juice.clear();
    this.follower.clear();
    this.view.refit();
    for (const look of scene.looks.slice(0, MOST_PREFETCHED)) this.prefetch(look);
  }

  private prefetch(look: Look): void {
    const { atlas } = this.painter;
    if (look.kind === 'arena' && look.finish !== undefined) atlas.emoji('🏁');
    if ('emoji' in look && look.emoji) atlas.emoji(look.emoji);
    if (look.kind === 'ball' && look.weapon && !look.weapon.bare)
      atlas.emoji(look.weapon.emoji, 0, turnToPoint(look.weapon, 0));
  }

  private balls(): Entity[] {
    return [...this.scene.entities.values()].filter((entity) => isA(entity, 'ball'));
  }
}
