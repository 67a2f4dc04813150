import { clamp, cubicOut, progress } from '../../shared/math/easing.ts';
import { TAU } from '../../shared/math/trig.ts';
import type { Entity } from '../../shared/track/entity.ts';
import { NOBODY } from '../../shared/track/events.ts';
import type { BallLook, WeaponLook } from '../../shared/track/look.ts';
import { grimace, tintOf, turnToPoint } from '../juice/appearance.ts';
import type { Reaction } from '../juice/reaction.ts';
import { sideStyle } from '../juice/sides.ts';
import { mix, WHITE } from './colour.ts';
import { drawLabel } from './draw-text.ts';
import type { Easel } from './easel.ts';

/** The band of a side's colour round a face: how far it stands out of the ball, and its width. */
const BAND = { outset: 1.5, width: 2.5 };
const LEAN_RADIANS_PER_SPEED = 0.0007;
/** A longer weapon is stretched rather than enlarged. */
const WEAPON_WIDTH = { least: 12, most: 30 };
const WEAPON_GRIP = 2;
/** The outline left by a weapon that is thrown or taken away. */
const SPENT = { rim: 1.2, alpha: 0.7, wash: 1 };
const DRAW_BACK = 0.22;
const BAR = { width: 20, height: 3, gap: 7 };
const EMPTY_BAR = 0x4a4d52;
const MARK_SIZE = 7;
const STATUS_SIZE = 12;
const ITEM_SIZE = 9;
const ITEM_OUTSET = 5;
const CROWN = { size: 17, dropFrom: 30, dropSeconds: 0.3 };
/** The final blow has the stage to itself first. */
export const CROWNED_AFTER_SECONDS = 0.5;

/** What the rest of the scene means for how a ball is drawn. */
export interface Company {
  /** More than two fighters: each carries its own health bar, and leaves off its items. */
  crowded: boolean;
  winner: number | undefined;
}

export function drawBall(easel: Easel, ball: Entity<BallLook>, company: Company): void {
  const reaction = easel.juice.reactionOf(ball);
  const { weapon } = ball.look;
  if (weapon) drawWeapon(easel, ball, weapon, reaction);
  drawBody(easel, ball, reaction, company);
  drawBadges(easel, ball, reaction, company);
}

function drawBody(
  { layers, theme, juice }: Easel,
  ball: Entity<BallLook>,
  reaction: Reaction,
  company: Company,
): void {
  const { bodies } = layers;
  const { look, x, y } = ball;
  const radius = ball.radius * reaction.scaleOf('body');
  const flashing = reaction.flashes.body > 0;
  const squash = reaction.squash.value;
  bodies.stretch(reaction.squashAxis, 1 - squash, 1 + squash * reaction.squashAcross);

  if (look.label !== undefined) {
    const colour = flashing ? WHITE : theme.palette[tintOf(ball)];
    bodies.disc(x, y, radius, colour);
    drawLabel(bodies, look.label, x, y, radius, ball.angle, colour);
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
    const status = ball.statuses[0];
    const charge = juice.reducedMotion ? 0 : reaction.tension * 0.6;
    const whitened = flashing || charge > 0 || !status;
    bodies.emoji(
      faceOf(ball, reaction, company),
      x,
      y,
      2 * (banded ? radius + BAND.outset - BAND.width : radius),
      {
        angle:
          look.role === 'plain' ? ball.angle : clamp(ball.vx * LEAN_RADIANS_PER_SPEED, -0.3, 0.3),
        colour: whitened ? WHITE : theme.palette[status.tint],
        wash: flashing ? 1 : whitened ? charge : 0.35,
      },
    );
  }
  bodies.relax();

  if (ball.shield > 0) {
    const bubble = radius + 6 + Math.sin(juice.now * 6) * 0.6;
    layers.stains.disc(x, y, bubble, theme.palette.blue, { alpha: 0.35 });
    layers.weapons.disc(x, y, bubble, mix(theme.palette.blue, WHITE, 0.6), { rim: 1.3 });
  }
}

function faceOf(ball: Entity<BallLook>, reaction: Reaction, { winner }: Company): string {
  const { emoji } = ball.look;
  if (reaction.wincing > 0) return grimace(emoji, '😖');
  return ball.side === winner ? grimace(emoji, '😁') : emoji;
}

function drawWeapon(
  { layers, theme }: Easel,
  ball: Entity<BallLook>,
  weapon: WeaponLook,
  reaction: Reaction,
): void {
  const angle = ball.angle + reaction.weaponTurn;
  // A picture that points at a corner of its square is longer than the square is wide.
  const pointing = turnToPoint(weapon, 0);
  const lengthPerWidth =
    0.96 / Math.max(Math.abs(Math.cos(pointing)), Math.abs(Math.sin(pointing)));
  const length = Math.max(ball.reach + WEAPON_GRIP, WEAPON_WIDTH.least * lengthPerWidth);
  const width = Math.min(length / lengthPerWidth, WEAPON_WIDTH.most);
  const scale = reaction.scaleOf('weapon');
  const drawn = weapon.delivery === 'drawn' ? 1 - DRAW_BACK * reaction.tension : 1;
  const out = ball.radius - WEAPON_GRIP + (length * drawn) / 2;

  const held = ball.armed > 0;
  const layer = held ? layers.weapons : layers.stains;
  const dress = held
    ? { colour: WHITE, wash: reaction.flashes.weapon > 0 ? 1 : 0 }
    : { colour: theme.palette[tintOf(ball)], ...SPENT };
  layer.stretch(angle, (length * drawn) / (width * lengthPerWidth), 1);
  layer.emoji(
    weapon.emoji,
    ball.x + Math.cos(angle) * out,
    ball.y + Math.sin(angle) * out,
    width * scale,
    { angle: turnToPoint(weapon, angle), ...dress },
  );
  layer.relax();
}

function drawBadges(
  easel: Easel,
  ball: Entity<BallLook>,
  reaction: Reaction,
  { crowded, winner }: Company,
): void {
  const { layers, theme, juice } = easel;
  const { look, x, y, radius } = ball;
  const isFighter = look.role === 'fighter';
  const top = y - radius - BAR.gap;

  ball.statuses.forEach(({ emoji }, i) => {
    const bearing = juice.now * 3 + (i * TAU) / ball.statuses.length;
    const orbit = radius + STATUS_SIZE / 2 + 1;
    layers.overlay.emoji(
      emoji,
      x + Math.cos(bearing) * orbit,
      y + Math.sin(bearing) * orbit,
      STATUS_SIZE,
    );
  });
  if (!crowded) {
    look.items?.forEach((item, i, { length }) => {
      const bearing = TAU / 4 - (i - (length - 1) / 2) * 0.6;
      layers.bodies.emoji(
        item,
        x + Math.cos(bearing) * (radius + ITEM_OUTSET),
        y + Math.sin(bearing) * (radius + ITEM_OUTSET),
        ITEM_SIZE,
      );
    });
  }

  if ((isFighter || look.label !== undefined) && ball.side === winner) {
    const angle = Math.sin(juice.now * 5) * 0.15;
    const landed = cubicOut(progress(juice.sinceEnd - CROWNED_AFTER_SECONDS, 0, CROWN.dropSeconds));
    return layers.overlay.emoji('👑', x, top - CROWN.dropFrom * (1 - landed), CROWN.size * landed, {
      angle,
    });
  }
  const barred = ball.maxHp > 0 && (isFighter ? crowded : ball.hp < ball.maxHp);
  if (barred) drawBar(easel, ball, reaction, top);
  if (isFighter) {
    const { mark, tint } = sideStyle(ball.side);
    const markX = barred ? x - BAR.width / 2 - MARK_SIZE * 0.7 : x;
    const markY = barred ? top : top - 2;
    layers.overlay.emoji(mark, markX, markY, MARK_SIZE, { colour: theme.palette[tint], wash: 1 });
  }
}

function drawBar(
  { layers, theme, view }: Easel,
  ball: Entity<BallLook>,
  reaction: Reaction,
  y: number,
): void {
  const height = BAR.height * view.lettering;
  const fill = (health: number, colour: number): void => {
    const width = BAR.width * progress(health, 0, ball.maxHp);
    layers.overlay.box(ball.x - (BAR.width - width) / 2, y, width, height, colour);
  };
  const share = ball.hp / ball.maxHp;
  fill(ball.maxHp, theme.backdrop === 'checks' ? theme.ink : EMPTY_BAR);
  if (reaction.laggingHealth - reaction.health > 0.5) fill(reaction.laggingHealth, WHITE);
  fill(reaction.health, theme.palette[share > 0.5 ? 'green' : share > 0.25 ? 'yellow' : 'red']);
}
