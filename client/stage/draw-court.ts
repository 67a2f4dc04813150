import type { Entity } from '../../shared/track/entity.ts';
import type { PaddleLook } from '../../shared/track/look.ts';
import { tintOf } from '../juice/appearance.ts';
import { WHITE } from './colour.ts';
import type { Easel } from './easel.ts';

const MARKINGS = { width: 4, dash: 30, circle: 62, alpha: 0.3 };
/** Dark in every theme, for a small ball to stand out on. */
const SURFACE = { colour: 0x16303c, alpha: 0.88 };
const GOAL_GLOW = { width: 90, alpha: 0.4 };
const FACE_WIDTH = 26;
const FACE_GAP = 16;

export function drawPaddle({ layers, theme, juice }: Easel, paddle: Entity<PaddleLook>): void {
  const { look, x, y } = paddle;
  const reaction = juice.reactionOf(paddle);
  const colour = reaction.flashes.body > 0 ? WHITE : theme.palette[tintOf(paddle)];
  const thickness = 2 * paddle.radius * reaction.scaleOf('body');
  layers.bodies.box(x, y, thickness, look.length, colour, { corner: paddle.radius });
  const behind = x + Math.sign(x) * (paddle.radius + FACE_GAP);
  layers.backPlants.emoji(look.emoji, behind, y, FACE_WIDTH);
}

/** The half of the court that a paddle defends, up to the halfway line. */
export function drawHalf({ layers, theme }: Easel, paddle: Entity, court: Entity): void {
  const height = court.radius;
  const aspect = court.look.kind === 'arena' ? (court.look.aspect ?? 1) : 1;
  const way = Math.sign(paddle.x);
  const goal = way * height * aspect;
  const fade = goal - way * GOAL_GLOW.width;
  const colour = theme.palette[tintOf(paddle)];
  layers.pane.patch(
    [goal, -height, goal, height, 0, -height, 0, height],
    SURFACE.colour,
    SURFACE.alpha,
  );
  const strip = [goal, -height, goal, height, fade, -height, fade, height];
  layers.pane.patch(strip, colour, GOAL_GLOW.alpha, colour, 0);
  if (way < 0) return;

  const { width, dash, circle, alpha } = MARKINGS;
  layers.stains.disc(0, 0, circle, WHITE, { rim: width, alpha });
  for (let y = circle + dash; y < height; y += dash) {
    for (const side of [-1, 1])
      layers.stains.box(0, side * (y - dash / 3), width, dash / 2, WHITE, { alpha });
  }
}
