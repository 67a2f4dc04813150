// What shows round a ball: its status, its shield, its ultimate's meter and its second form.
import { TAU } from '../../shared/math/trig.ts';
import type { Entity } from '../../shared/track/entity.ts';
import type { BallLook } from '../../shared/track/look.ts';
import { isCharged } from '../juice/appearance.ts';
import { mix, WHITE } from './colour.ts';
import { fillDisc } from './draw-fill.ts';
import type { Easel } from './easel.ts';

/** Like a dial, it leaves a gap at the bottom, where the ball's health is. */
const METER = { outset: 5.8, width: 3, from: TAU * 0.36, sweep: TAU * 0.78, emptyAlpha: 0.28 };
const BLAZE = { rays: 12, length: 11, width: 2.6, glow: 15, beatsPerSecond: 16 };
const FLAMES = { count: 9, size: 0.55, least: 8, most: 12, flickersPerSecond: 13 };
const BUBBLE_OUTSET = 6;
const AURA_PX = 10;

export function drawPowers(easel: Easel, ball: Entity<BallLook>, radius: number): void {
  const { weapon, role } = ball.look;
  // Copies of a fighter share its look, but only the fighter is worth watching.
  const metered = weapon?.ultimate !== undefined && (role === 'fighter' || ball.charge > 0);
  const ringed = metered ? radius + METER.outset : radius;
  const [status] = ball.statuses;
  if (status && role !== 'summon') {
    const aura = { x: ball.x, y: ball.y, radius: ringed + AURA_PX, hole: radius };
    fillDisc(easel, 'status', status.tint, aura, 0.9);
  }
  if (weapon?.form !== undefined) drawFlames(easel, ball, ringed);
  if (isCharged(ball)) drawBlaze(easel, ball, ringed);
  else if (metered) drawMeter(easel, ball, ringed);
  if (ball.shield > 0) drawBubble(easel, ball, ringed + BUBBLE_OUTSET / (metered ? 2 : 1));
}

function drawMeter({ layers, theme }: Easel, { x, y, charge }: Entity, radius: number): void {
  const { width, from, sweep, emptyAlpha } = METER;
  const track = theme.outlined ? theme.ink : WHITE;
  layers.stains.ring(x, y, radius, width, track, { from, sweep, alpha: emptyAlpha });
  layers.bodies.ring(x, y, radius, width, theme.palette.yellow, { from, sweep: sweep * charge });
}

function drawBlaze(easel: Easel, { x, y }: Entity, radius: number): void {
  const { layers, theme, juice } = easel;
  const { yellow } = theme.palette;
  const now = juice.reducedMotion ? 0 : juice.now;
  const beat = Math.sin(now * BLAZE.beatsPerSecond);
  layers.stains.disc(x, y, radius + BLAZE.glow + beat * 2, yellow, { alpha: 0.5 });
  fillDisc(
    easel,
    'ultimate',
    'yellow',
    { x, y, radius: radius + BLAZE.glow + 5, hole: radius },
    0.9,
  );
  layers.bodies.ring(x, y, radius + 1, METER.width + 1.5, mix(yellow, WHITE, 0.3));
  for (let ray = 0; ray < BLAZE.rays; ray++) {
    const angle = now * 2 + (ray * TAU) / BLAZE.rays;
    const length = BLAZE.length * (0.8 + 0.25 * (ray % 2 ? beat : -beat));
    const out = radius + 3 + length / 2;
    const [rayX, rayY] = [x + Math.cos(angle) * out, y + Math.sin(angle) * out];
    layers.shots.box(rayX, rayY, length, BLAZE.width, yellow, { angle, corner: BLAZE.width });
  }
}

/** A ring of fire behind the ball. */
function drawFlames({ layers, theme, juice }: Easel, { x, y }: Entity, radius: number): void {
  const { shots } = layers;
  const now = juice.reducedMotion ? 0 : juice.now;
  const size = Math.min(FLAMES.most, Math.max(FLAMES.least, radius * FLAMES.size));
  const out = radius + size * 0.1;
  const count = Math.max(FLAMES.count, Math.round((TAU * radius) / size / 1.2));
  for (const [tint, share] of [
    ['red', 1],
    ['yellow', 0.55],
  ] as const) {
    for (let flame = 0; flame < count; flame++) {
      const angle = (flame * TAU) / count - now * 0.8;
      const flicker = Math.sin(now * FLAMES.flickersPerSecond + flame * 2.4);
      const [flameX, flameY] = [x + Math.cos(angle) * out, y + Math.sin(angle) * out];
      shots.stretch(angle, 1.55 + 0.3 * flicker, 0.9);
      shots.box(flameX, flameY, size * share, size * share, theme.palette[tint], {
        angle: angle + TAU / 8,
      });
    }
  }
  shots.relax();
}

function drawBubble({ layers, theme, juice }: Easel, { x, y }: Entity, radius: number): void {
  const bubble = radius + Math.sin(juice.now * 6) * 0.6;
  layers.stains.disc(x, y, bubble, theme.palette.blue, { alpha: 0.35 });
  layers.weapons.ring(x, y, bubble, 1.3, mix(theme.palette.blue, WHITE, 0.6));
}
