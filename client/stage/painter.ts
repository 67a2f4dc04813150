// Pixi's own way round `eval`, for pages with a strict content security policy.
import { Matrix, RenderContainer, Shader, State, UniformGroup, WebGLRenderer } from 'pixi.js';
import 'pixi.js/unsafe-eval';
import { InputError } from '../../shared/input-error.ts';
import type { Theme } from '../juice/themes.ts';
import { Atlas, type Patch } from './atlas.ts';
import { channels } from './colour.ts';
import { Fence } from './fence.ts';
import { Layer } from './layer.ts';
import { flatProgram, shapedProgram } from './shaders.ts';
import type { View } from './view.ts';

const OUTLINE_WIDTH = 1.2;
const SHADOW_OFFSET = 4;
/** Without a graphics card, a larger canvas goes without shadows, which are a fifth of the work. */
const MOST_SHADOWED_PIXELS = 300_000;

interface LayerStyle {
  /** Without this it is in the arena's units. `fixed` stays put; `screen` is in the canvas's pixels. */
  space?: 'fixed' | 'screen';
  /** It is cut off at the arena's walls. */
  fenced?: true;
  /** It holds patches alone, which are cheap to fill. */
  flat?: true;
  /** Blending costs fill rate, so only these layers honour alpha. */
  translucent?: true;
  outlined?: true;
  shadowed?: true;
}

/**
 * Bottom to top. The one shadow of all shadowed layers lies under the first of them. Of all effects,
 * only brief impacts and numbers lie over the fighters and their weapons.
 */
const STACK = {
  sky: { space: 'fixed', flat: true },
  clouds: { space: 'fixed' },
  land: { space: 'fixed', flat: true },
  woods: { space: 'fixed' },
  pane: { flat: true, translucent: true },
  stains: { translucent: true, fenced: true },
  fixtures: { outlined: true, fenced: true },
  backPlants: { outlined: true, shadowed: true },
  walls: { outlined: true, shadowed: true },
  effects: { outlined: true, fenced: true },
  shots: { outlined: true, shadowed: true, fenced: true },
  weapons: { outlined: true, shadowed: true, fenced: true },
  bodies: { outlined: true, shadowed: true },
  frontPlants: { outlined: true, shadowed: true },
  overlay: { outlined: true },
  map: { space: 'screen', flat: true, translucent: true },
  tags: { space: 'screen', outlined: true },
  numbers: { outlined: true },
  wipe: { space: 'fixed', outlined: true },
} satisfies Record<string, LayerStyle>;

export type Layers = Record<keyof typeof STACK, Layer>;

const NO_INK = [0, 0, 0, 0];
const NO_FENCE = new Matrix(0, 0, 0, 0, 0, 0);
const SOFTWARE_RENDERER = /swiftshader|llvmpipe|softpipe|software|basic render/i;

/**
 * Owns the canvas and puts the layers on it. Outlines and the shadow are drawn from the layers' own
 * geometry, never by a filter, so that a machine without a graphics card fills few pixels.
 */
export class Painter {
  readonly atlas: Atlas;
  readonly fence = new Fence();
  readonly layers: Layers;

  private readonly renderer: WebGLRenderer;
  private readonly stack: (LayerStyle & { layer: Layer })[];
  private readonly pass = new UniformGroup({
    uView: { type: 'mat3x3<f32>', value: new Matrix() },
    uOffset: { type: 'vec2<f32>', value: new Float32Array(2) },
    uFence: { type: 'mat3x3<f32>', value: new Matrix() },
    uRoundFence: { type: 'f32', value: 0 },
    uTexel: { type: 'vec2<f32>', value: new Float32Array(2) },
    uGrowth: { type: 'f32', value: 0 },
    uInk: { type: 'vec4<f32>', value: new Float32Array(4) },
  });
  private readonly flat = new Shader({ glProgram: flatProgram(), resources: { pass: this.pass } });
  private readonly shaped: Shader;
  private readonly blended = State.for2d();
  private readonly solid = Object.assign(State.for2d(), { blend: false });
  /** All shadows lie at one depth, so the depth test darkens each pixel only once. */
  private readonly oncePerPixel = Object.assign(State.for2d(), {
    depthTest: true,
    depthMask: true,
  });
  private readonly root = new RenderContainer(() => this.drawStack());
  private readonly view: View;
  private theme: Theme | undefined;

  static async create(view: View, transparent: boolean): Promise<Painter> {
    const canvas = document.createElement('canvas');
    const context = canvas.getContext('webgl2', {
      alpha: transparent,
      antialias: false,
      stencil: true,
    });
    if (!context) {
      throw new InputError(
        'This browser cannot draw the arena, because WebGL 2 is missing or switched off. Turn on hardware acceleration, or try another browser.',
      );
    }
    const renderer = new WebGLRenderer();
    await renderer.init({
      canvas,
      context,
      depth: true,
      backgroundAlpha: 0,
      skipExtensionImports: true,
    });
    return new Painter(renderer, view);
  }

  private constructor(renderer: WebGLRenderer, view: View) {
    this.renderer = renderer;
    this.view = view;
    // A Firefox that resists fingerprinting allows only 2,048, whatever its graphics card can do.
    this.atlas = new Atlas(renderer.gl.getParameter(renderer.gl.MAX_TEXTURE_SIZE) as number);
    this.shaped = new Shader({
      glProgram: shapedProgram(),
      resources: { pass: this.pass, uAtlas: this.atlas.source },
    });
    const entries = Object.entries<LayerStyle>(STACK).map(([name, style]) => ({
      name,
      ...style,
      layer: new Layer(this.atlas),
    }));
    this.stack = entries;
    this.layers = Object.fromEntries(entries.map(({ name, layer }) => [name, layer])) as Layers;
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas as HTMLCanvasElement;
  }

  /** The browser is drawing without a graphics card. */
  get software(): boolean {
    const { gl } = this.renderer;
    const card = gl.getExtension('WEBGL_debug_renderer_info');
    return SOFTWARE_RENDERER.test(
      String(gl.getParameter(card?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER)),
    );
  }

  /** Empties the layers for a new frame. */
  begin(theme: Theme): void {
    this.theme = theme;
    for (const style of this.stack) {
      style.layer.quads.count = 0;
      style.layer.zoom = this.zoomOf(style);
      style.layer.margin = this.outlineOf(style);
    }
  }

  /** While the context is lost it draws nothing; Pixi sends everything again when it is back. */
  end(): void {
    const { renderer, view } = this;
    const patches = this.atlas.flush();
    if (renderer.context.isLost) return;
    if (renderer.width !== view.width || renderer.height !== view.height) {
      renderer.resize(view.width, view.height);
    }
    if (patches.length > 0) this.patchAtlas(patches);
    const { width, height } = this.atlas.source;
    this.pass.uniforms.uTexel.set([1 / width, 1 / height]);
    for (const { layer } of this.stack) layer.quads.upload();
    renderer.render(this.root);
  }

  destroy(): void {
    for (const { layer } of this.stack) layer.quads.geometry.destroy(true);
    this.flat.destroy();
    this.shaped.destroy();
    this.atlas.source.destroy();
    this.renderer.destroy({ removeView: true });
  }

  /** Pixi would send the whole texture again for each new picture, and miss a frame doing so. */
  private patchAtlas(patches: Patch[]): void {
    const { gl, texture } = this.renderer;
    const target = texture.getGlSource(this.atlas.source).texture;
    // Pixi remembers these two, so they are put back.
    const bound = gl.getParameter(gl.TEXTURE_BINDING_2D) as WebGLTexture | null;
    const premultiplied = gl.getParameter(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL) as boolean;
    gl.bindTexture(gl.TEXTURE_2D, target);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    for (const { x, y, picture } of patches)
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, picture);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, premultiplied);
    gl.bindTexture(gl.TEXTURE_2D, bound);
  }

  private drawStack(): void {
    const { shadow, ink = 0 } = this.theme ?? {};
    const outlineInk = [...channels(ink), 1];
    const { software, busy, width, height } = this.view;
    const affordable = !software || (!busy && width * height <= MOST_SHADOWED_PIXELS);
    for (const style of this.stack) {
      if (shadow && affordable && style.layer === this.layers.backPlants) this.drawShadow(shadow);
      if (style.layer.margin > 0) this.draw(style, outlineInk, style.layer.margin);
      this.draw(style, NO_INK, 0);
    }
  }

  private drawShadow({ colour, alpha }: { colour: number; alpha: number }): void {
    const ink = [...channels(colour).map((channel) => channel * alpha), alpha];
    for (const style of this.stack) {
      if (style.shadowed) this.draw(style, ink, style.layer.margin, SHADOW_OFFSET);
    }
  }

  private draw(
    { layer, space, fenced, flat, translucent }: LayerStyle & { layer: Layer },
    ink: number[],
    growth: number,
    offset = 0,
  ): void {
    if (layer.quads.count === 0) return;
    const { uniforms } = this.pass;
    uniforms.uView = this.view[space ?? 'world'];
    uniforms.uFence = fenced ? this.fence.matrix : NO_FENCE;
    uniforms.uRoundFence = Number(this.fence.round);
    uniforms.uOffset.fill(offset);
    uniforms.uGrowth = growth;
    uniforms.uInk.set(ink);
    this.pass.update();
    this.renderer.encoder.draw({
      geometry: layer.quads.geometry,
      shader: flat ? this.flat : this.shaped,
      state: offset > 0 ? this.oncePerPixel : translucent ? this.blended : this.solid,
      size: layer.quads.count * 6,
    });
  }

  private zoomOf({ space }: LayerStyle): number {
    if (space === 'screen') return 1;
    return space === 'fixed' ? this.view.fixedZoom : this.view.zoom;
  }

  /** A whole number of the canvas's pixels, so that it is even all the way round. */
  private outlineOf(style: LayerStyle): number {
    if (!style.outlined || !this.theme?.outlined) return 0;
    if (style.space === 'screen') return Math.floor(this.view.typeScale);
    const zoom = this.zoomOf(style);
    return Math.max(1, Math.round(OUTLINE_WIDTH * zoom)) / zoom;
  }
}
