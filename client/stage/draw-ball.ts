import { clamp, cubicOut, progress } from '../../shared/math/easing.ts';
import { TAU } from '../../shared/math/trig.ts';
import type { Entity } from '../../shared/track/entity.ts';
import { NOBODY } from '../../shared/track/events.ts';
import type { BallLook } from '../../shared/track/look.ts';
import { grimace, tintOf } from '../juice/appearance.ts';
import type { Reaction } from '../juice/reaction.ts';
import { mix, WHITE } from './colour.ts';
import { drawPowers } from './draw-power.ts';
import { drawLabel } from './draw-text.ts';
import { drawWeapons } from './draw-weapon.ts';
import type { Easel } from './easel.ts';

/** The band of a side's colour round a face: how far it stands out of the ball, and its width. */
const BAND = { outset: 1.5, width: 2.5 };
const LEAN_RADIANS_PER_SPEED = 0.0007;
/** Less than white, because some are always being hit and their faces must still show. */
const FLASH_IN_A_CROWD = 0.55;
/** No more than three flashes a second. */
const SAFETY = { hertz: 3, outset: 6, width: 2 };
const ROLL_RADII = 2;
const FULL_POP_RADIUS = 16;
const ITEM_SIZE = 9;
const ITEM_OUTSET = 5;
export const CROWN = { size: 17, lift: 7, dropFrom: 30, dropSeconds: 0.3 };
/** The final blow has the stage to itself first. */
export const CROWNED_AFTER_SECONDS = 0.5;

/** What the rest of the scene means for how a ball is drawn. */
export interface Company {
  /** More than two fighters: health is written smaller, and items are left off. */
  crowded: boolean;
  winner: number | undefined;
}

export function drawBall(easel: Easel, ball: Entity<BallLook>, company: Company): void {
  const reaction = easel.juice.reactionOf(ball);
  const { weapon, pointer, emoji } = ball.look;
  if (pointer)
    return easel.layers.overlay.emoji(emoji, ball.x, ball.y + ball.radius, 2 * ball.radius);
  if (ball.blinks) drawSafety(easel, ball);
  if (weapon) drawWeapons(easel, ball, weapon);
  // A giant that swelled as much as a small ball does would cover the arena.
  const radius =
    ball.radius + Math.min(ball.radius, FULL_POP_RADIUS) * (reaction.scaleOf('body') - 1);
  drawBody(easel, ball, radius, reaction, company);
  drawPowers(easel, ball, radius);
  drawBadges(easel, ball, company);
}

/** A ring that blinks while a hero cannot be hurt. The hero itself must stay in sight. */
function drawSafety({ layers, juice }: Easel, { x, y, radius }: Entity): void {
  const isLit = juice.reducedMotion || (juice.now * SAFETY.hertz) % 1 < 0.6;
  if (isLit) layers.overlay.ring(x, y, radius + SAFETY.outset, SAFETY.width, WHITE);
}

function drawBody(
  { layers, theme, juice }: Easel,
  ball: Entity<BallLook>,
  radius: number,
  reaction: Reaction,
  company: Company,
): void {
  const { bodies } = layers;
  const { look, x, y } = ball;
  const flashing = reaction.flashes.body > 0;
  const squash = reaction.squash.value;
  // Slower than a true roll, so that a face can be made out.
  const turn = look.rolls ? (ball.place ? 0 : x / (ROLL_RADII * ball.radius)) : ball.angle;
  bodies.stretch(reaction.squashAxis, 1 - squash, 1 + squash * reaction.squashAcross);

  if (look.label !== undefined) {
    const colour = flashing ? WHITE : theme.palette[tintOf(ball)];
    bodies.disc(x, y, radius, colour);
    drawLabel(bodies, look.label, x, y, radius, turn, colour);
  } else {
    const banded = look.role !== 'plain' && ball.side !== NOBODY;
    const colour = theme.palette[tintOf(ball)];
    if (banded) {
      const filled = !theme.hollow || reaction.wincing > 0;
      const rim = filled ? undefined : BAND.width * 0.6;
      bodies.disc(x, y, radius + BAND.outset, flashing && !theme.hollow ? WHITE : colour, { rim });
      // A pale ground keeps a face that is not round from sinking into its side's colour.
      if (!theme.hollow && !flashing)
        bodies.disc(x, y, radius + BAND.outset - BAND.width, mix(colour, WHITE, 0.75));
    }
    const flash = company.crowded ? FLASH_IN_A_CROWD : 1;
    const status = ball.statuses[0];
    const charge = juice.reducedMotion ? 0 : reaction.tension * 0.6;
    const whitened = flashing || charge > 0 || !status;
    bodies.emoji(
      faceOf(ball, reaction, company),
      x,
      y,
      2 * (banded ? radius + BAND.outset - BAND.width : radius),
      {
        angle: look.role === 'plain' ? turn : clamp(ball.vx * LEAN_RADIANS_PER_SPEED, -0.3, 0.3),
        colour: whitened ? WHITE : theme.palette[status.tint],
        wash: flashing ? flash : whitened ? charge : 0.35,
      },
    );
  }
  bodies.relax();
}

function faceOf(ball: Entity<BallLook>, reaction: Reaction, { winner }: Company): string {
  const { emoji } = ball.look;
  if (reaction.wincing > 0) return grimace(emoji, '😖');
  return ball.side === winner ? grimace(emoji, '😁') : emoji;
}

function drawBadges(
  { layers, juice }: Easel,
  { look, x, y, radius, side }: Entity<BallLook>,
  { crowded, winner }: Company,
): void {
  if (!crowded) {
    look.items?.forEach((item, i, { length }) => {
      const bearing = TAU * 0.55 - (i - (length - 1) / 2) * 0.6;
      layers.bodies.emoji(
        item,
        x + Math.cos(bearing) * (radius + ITEM_OUTSET),
        y + Math.sin(bearing) * (radius + ITEM_OUTSET),
        ITEM_SIZE,
      );
    });
  }
  if (look.role !== 'summon' && side === winner) {
    const angle = Math.sin(juice.now * 5) * 0.15;
    const landed = cubicOut(progress(juice.sinceEnd - CROWNED_AFTER_SECONDS, 0, CROWN.dropSeconds));
    const top = y - radius - CROWN.lift - CROWN.dropFrom * (1 - landed);
    layers.overlay.emoji('👑', x, top, CROWN.size * landed, { angle });
  }
}
