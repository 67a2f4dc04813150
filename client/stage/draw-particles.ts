import { cubicIn, cubicInOut, cubicOut, lerp, progress } from '../../shared/math/easing.ts';
import { TAU } from '../../shared/math/trig.ts';
import { TINTS } from '../../shared/track/look.ts';
import type { ParticleShape } from '../juice/effects.ts';
import type { Particle } from '../juice/particles.ts';
import { mix, WHITE } from './colour.ts';
import { drawArrow, drawPellet } from './draw-missile.ts';
import { drawKeycaps } from './draw-text.ts';
import type { Easel } from './easel.ts';
import type { Layer } from './layer.ts';
import { WALL_THICKNESS } from './view.ts';

const BLINK = { toggles: 7, seconds: 0.05 };
const OPEN_SECONDS = 0.05;
const BURST = { frames: 5, rays: 7 };
const BOLT = { generations: 3, kink: 0.22, redrawSeconds: 0.07 };
/** The rest of a wide beam is a glow behind the fighters, which stay in view. */
const BEAM_CORE_WIDTH = 6;
const AREA_FILL_ALPHA = 0.16;
/** A larger blast is fainter, or it would flash the whole picture. */
const FULL_AREA_RADIUS = 40;

/** `t` runs from 0 to 1 over the particle's life. */
type Draw = (easel: Easel, particle: Particle, t: number) => void;

const SHAPES: Record<ParticleShape, Draw> = {
  circle(easel, p, t) {
    easel.layers.effects.disc(p.x, p.y, p.size * (1 - cubicInOut(t)), colourOf(easel, p, t));
  },

  ring(easel, p, t) {
    const rim = (1 + p.size / 14) * (1 - t) + 0.6;
    easel.layers.stains.ring(
      p.x,
      p.y,
      p.size * lerp(0.3, 1, cubicOut(t)),
      rim,
      colourOf(easel, p, t),
    );
  },

  streaks(easel, p, t) {
    const length = p.size * (1 - cubicIn(t));
    const width = (length * 0.36) / Math.sqrt(easel.theme.sparks.boost);
    const angle = p.gravity === 0 ? p.angle : Math.atan2(p.vy, p.vx);
    easel.layers.effects.box(p.x, p.y, length, width, colourOf(easel, p, t), {
      angle,
      corner: width,
    });
  },

  /** A star that flies apart, in a few held frames like a drawn one. */
  burst({ layers }, p, t) {
    const stage = Math.floor(t * BURST.frames) / (BURST.frames - 1);
    layers.overlay.disc(p.x, p.y, p.size * (0.45 - stage * 0.8), WHITE);
    for (let ray = 0; ray < BURST.rays; ray++) {
      const angle = (ray / BURST.rays + p.luck) * TAU;
      const reach = p.size * (0.85 + 0.25 * wobble(p.luck, ray));
      const from = reach * stage * 1.05;
      const to = reach * (0.7 + stage * 0.5);
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const width = p.size * lerp(0.24, 0.1, stage);
      layers.overlay.line(
        p.x + cos * from,
        p.y + sin * from,
        p.x + cos * to,
        p.y + sin * to,
        width,
        WHITE,
      );
    }
  },

  puffs({ layers, theme }, p, t) {
    const colour = mix(theme.palette[p.tint], theme.palette[p.fadesTo ?? p.tint], t);
    layers.effects.disc(p.x, p.y, p.size * (1 - cubicIn(t)), colour);
  },

  emoji({ layers }, p, t) {
    if (p.emoji)
      layers.effects.emoji(p.emoji, p.x, p.y, p.size * (1 - cubicIn(t)), { angle: p.angle });
  },

  confetti({ layers, theme }, p, t) {
    const size = p.size * (1 - progress(t, 0.8, 1));
    const flutter = 0.3 + 0.5 * Math.abs(Math.sin(p.age * 9 + p.luck * 40));
    const tint = TINTS[1 + Math.floor(p.luck * 6)] ?? 'white';
    layers.overlay.box(p.x, p.y, size, size * flutter, theme.palette[tint], { angle: p.angle });
  },

  afterimage({ layers, theme }, p, t) {
    layers.stains.disc(p.x, p.y, p.size + 1, theme.palette[p.tint], { alpha: 0.6 * (1 - t) });
  },

  remnant(easel, p) {
    const scale = presence(easel, p);
    const colour = easel.theme.palette[p.tint];
    const layer = p.gravity === 0 ? easel.layers.effects : easel.layers.overlay;
    if (p.emoji) layer.emoji(p.emoji, p.x, p.y, p.size * scale, { angle: p.angle });
    else if (p.arrow) drawArrow(easel, p.x, p.y, p.angle, scale, colour);
    else drawPellet(easel, p.x, p.y, 0, scale, colour);
  },

  text(easel, p, t) {
    const { view, theme, juice } = easel;
    const pop = 1 + 0.5 * Math.exp(-p.age * 14) * Math.cos(p.age * 27);
    const size = p.size * view.lettering * pop * (1 - cubicIn(progress(t, 0.45, 1)));
    const colour = p.age < OPEN_SECONDS && !juice.reducedMotion ? WHITE : theme.palette[p.tint];
    // Numbers from a fight along the ceiling would otherwise rise out of sight.
    const ceiling = -(juice.garden?.arena.radius ?? 0) - WALL_THICKNESS;
    const y = Math.max(p.y, Math.min(ceiling, view.y - view.height / view.zoom / 2) + size * 0.7);
    drawKeycaps(easel, p.text, p.x, y, size, colour, p.age + p.luck);
  },

  cross({ layers, theme, juice }, p, t) {
    const blinksOff = Math.floor(t * t * p.life * 16) % 2 === 1;
    if (blinksOff && !juice.reducedMotion) return;
    for (const angle of [TAU / 8, -TAU / 8]) {
      layers.effects.box(p.x, p.y, p.size * 2.4, p.size * 0.5, theme.palette[p.tint], {
        angle,
        corner: p.size,
      });
    }
  },

  area(easel, p, t) {
    const opened = progress(p.age, 0, OPEN_SECONDS) * (1 + 0.15 * Math.exp(-p.age * 12));
    const radius = p.size * opened;
    const strength = Math.min(1, Math.sqrt(FULL_AREA_RADIUS / p.size)) * (1 - cubicIn(t));
    easel.layers.stains.disc(p.x, p.y, radius, easel.theme.palette[p.tint], {
      alpha: lerp(0.6, AREA_FILL_ALPHA, cubicOut(t)) * strength,
    });
    // Only the edge blinks, since a blast can be as large as the picture.
    const edge = radius * presence(easel, p);
    const turn = p.luck * TAU + p.age * 3;
    drawDashedRing(easel.layers.effects, p.x, p.y, edge, turn, 2.5, colourOf(easel, p, t));
  },

  beam({ layers, theme }, p, t) {
    const width = Math.max(2, p.size) * progress(p.age, -0.02, OPEN_SECONDS) * (1 - cubicIn(t));
    const core = Math.min(width, BEAM_CORE_WIDTH);
    const colour = theme.palette[p.tint];
    layers.stains.line(p.x, p.y, p.toX, p.toY, width * 1.2, colour, 0.55);
    layers.effects.line(p.x, p.y, p.toX, p.toY, core, colour);
    layers.effects.line(p.x, p.y, p.toX, p.toY, core * lerp(0.7, 0.2, t), WHITE);
  },

  bolt(easel, p, t) {
    const flicker = easel.juice.reducedMotion ? 0 : Math.floor(p.age / BOLT.redrawSeconds);
    const width = p.size * (1 - cubicIn(t) * 0.7);
    const colour = colourOf(easel, p, t);
    const fork = (x: number, y: number, toX: number, toY: number, branch: number): void => {
      if (branch >= 2 ** BOLT.generations)
        return easel.layers.effects.line(x, y, toX, toY, width, colour);
      const kink = wobble(p.luck + flicker, branch) * BOLT.kink;
      const midX = (x + toX) / 2 + (y - toY) * kink;
      const midY = (y + toY) / 2 + (toX - x) * kink;
      fork(x, y, midX, midY, branch * 2);
      fork(midX, midY, toX, toY, branch * 2 + 1);
    };
    fork(p.x, p.y, p.toX, p.toY, 1);
  },
};

export function drawParticles(easel: Easel): void {
  const { pool, count } = easel.juice.particles;
  for (let i = 0; i < count; i++) {
    const particle = pool[i];
    if (particle && particle.age >= 0)
      SHAPES[particle.shape](easel, particle, particle.age / particle.life);
  }
}

/** Four arcs with gaps between them. */
function drawDashedRing(
  layer: Layer,
  x: number,
  y: number,
  radius: number,
  turn: number,
  width: number,
  colour: number,
): void {
  for (let arc = 0; arc < 4; arc++)
    layer.ring(x, y, radius, width, colour, { from: turn + (arc * TAU) / 4, sweep: TAU * 0.16 });
}

/** Impacts start white and bleed to their colour. */
function colourOf({ theme, juice }: Easel, { tint, fadesTo }: Particle, t: number): number {
  if (tint === 'white' || (t < theme.sparks.whiteFor && !juice.reducedMotion)) return WHITE;
  return theme.palette[t > 0.6 ? (fadesTo ?? tint) : tint];
}

/** The scale of something that blinks out at the end of its life or, without flashes, shrinks. */
function presence({ juice }: Easel, { age, life }: Particle): number {
  const togglesLeft = (life - age) / BLINK.seconds;
  if (togglesLeft >= BLINK.toggles) return 1;
  return juice.reducedMotion ? togglesLeft / BLINK.toggles : Math.floor(togglesLeft) % 2;
}

/** From −1 to 1, and always the same for the same arguments. */
const wobble = (luck: number, index: number): number => Math.sin(luck * 917 + index * index * 12.9);
