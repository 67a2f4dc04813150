// The plate on a ball's chin, in the canvas's own pixels so that it stays sharp at any zoom.
import { clamp, progress } from '../../shared/math/easing.ts';
import { type Entity, isFighter } from '../../shared/track/entity.ts';
import type { BallLook } from '../../shared/track/look.ts';
import { sideStyle } from '../juice/sides.ts';
import { mix, WHITE } from './colour.ts';
import type { Easel } from './easel.ts';
import type { Layer } from './layer.ts';

/** A ball on the canvas. */
export interface Spot {
  x: number;
  y: number;
  radius: number;
}

const PLATE = 0x1e2024;
const EMPTY_BAR = 0x5a5e64;
/** In dots, of which a digit is three wide and five high. */
const DOTS = { leastWidth: 11, mark: 5, status: 8, bareBar: 1.5 };
/** Canvas pixels to a dot, for each of the view's `typeScale`. */
const DOT_SIZE = { duel: 2, crowd: 1.5 };
const MOST_STATUSES = 5;

type Stroke = readonly [left: number, top: number, width: number, height: number];
const STROKES = {
  top: [0, 0, 3, 1],
  middle: [0, 2, 3, 1],
  bottom: [0, 4, 3, 1],
  left: [0, 0, 1, 5],
  right: [2, 0, 1, 5],
  upperLeft: [0, 0, 1, 3],
  upperRight: [2, 0, 1, 3],
  lowerLeft: [0, 2, 1, 3],
  lowerRight: [2, 2, 1, 3],
  stem: [1, 0, 1, 5],
  foot: [1, 2, 1, 3],
  serif: [0, 0, 2, 1],
} satisfies Record<string, Stroke>;
const DIGITS: (keyof typeof STROKES)[][] = [
  ['top', 'bottom', 'left', 'right'],
  ['serif', 'stem', 'bottom'],
  ['top', 'upperRight', 'middle', 'lowerLeft', 'bottom'],
  ['top', 'middle', 'bottom', 'right'],
  ['upperLeft', 'middle', 'right'],
  ['top', 'upperLeft', 'middle', 'lowerRight', 'bottom'],
  ['top', 'left', 'middle', 'lowerRight', 'bottom'],
  ['top', 'upperRight', 'foot'],
  ['top', 'middle', 'bottom', 'left', 'right'],
  ['top', 'upperLeft', 'middle', 'right', 'bottom'],
];

/** A ball's health, with its side's mark on the left and its statuses on the right. */
export function drawHealth(
  easel: Easel,
  ball: Entity<BallLook>,
  spot: Spot,
  { crowded, named }: { crowded: boolean; named: boolean },
): void {
  const { layers, theme, view } = easel;
  if (ball.look.hearts) return;
  const fighter = isFighter(ball);
  const dot = Math.max(2, Math.floor(view.typeScale * (crowded ? DOT_SIZE.crowd : DOT_SIZE.duel)));
  const barred = ball.maxHp > 0 && (fighter || ball.hp < ball.maxHp);
  // A number as wide as its ball would hide the ball's neighbours.
  const numbered = barred && fighter && (named || spot.radius * 1.8 >= DOTS.leastWidth * dot);
  const digits = numbered ? String(Math.max(0, Math.round(ball.hp))) : '';
  const width = numbered
    ? (Math.max(DOTS.leastWidth, digits.length * 4 - 1) + 1) * dot
    : barred
      ? Math.round(Math.min(spot.radius * 1.7, DOTS.leastWidth * dot * 2))
      : 0;
  const height = Math.round((numbered ? 7.5 : DOTS.bareBar) * dot);
  const icon = numbered ? DOTS.status * dot : clamp(spot.radius, 4 * dot, DOTS.status * dot);
  const statuses = ball.statuses.slice(0, MOST_STATUSES);
  const mark = fighter && (numbered || !crowded) ? DOTS.mark * dot : 0;

  const room = view.width - width - statuses.length * icon - dot;
  const left = Math.round(clamp(spot.x - width / 2, mark + dot, room));
  const chin = spot.y + spot.radius - (numbered ? height * 0.1 : 0);
  const top = Math.round(Math.min(chin, view.height - height - dot / 2));
  const middle = top + height / 2;

  if (numbered) {
    const edge = Math.floor(dot / 2);
    rectangle(layers.tags, left, top, width, height, PLATE);
    const start = left + Math.round((width - (digits.length * 4 - 1) * dot) / 2);
    drawDigits(layers.tags, digits, start, top + edge, dot);
    const bar = top + 5 * dot + 2 * edge;
    drawBar(easel, ball, left, bar, width, top + height - bar);
  } else if (barred) drawBar(easel, ball, left, top, width, height);

  if (mark > 0) {
    const style = sideStyle(ball.side, ball.colour);
    const x = barred ? left - mark * 0.6 : spot.x;
    layers.tags.emoji(style.mark, x, middle, mark, { colour: theme.palette[style.tint], wash: 1 });
  }
  statuses.forEach(({ emoji, tint }, i) => {
    const x = left + width + (i + 0.5) * icon + 1;
    layers.tags.disc(x, middle, icon / 2, mix(theme.palette[tint], WHITE, 0.55));
    layers.tags.emoji(emoji, x, middle, icon * 0.85);
  });
}

function drawDigits(layer: Layer, digits: string, left: number, top: number, dot: number): void {
  for (let i = 0; i < digits.length; i++) {
    for (const name of DIGITS[Number(digits[i])] ?? []) {
      const [x, y, width, height] = STROKES[name];
      rectangle(layer, left + (i * 4 + x) * dot, top + y * dot, width * dot, height * dot, WHITE);
    }
  }
}

function drawBar(
  { layers, theme, juice }: Easel,
  ball: Entity,
  left: number,
  top: number,
  width: number,
  height: number,
): void {
  const { health, laggingHealth } = juice.reactionOf(ball);
  const fill = (amount: number, colour: number): void =>
    rectangle(layers.tags, left, top, width * progress(amount, 0, ball.maxHp), height, colour);
  const share = ball.hp / ball.maxHp;
  fill(ball.maxHp, EMPTY_BAR);
  if (laggingHealth - health > 0.5) fill(laggingHealth, WHITE);
  fill(health, theme.palette[share > 0.5 ? 'green' : share > 0.25 ? 'yellow' : 'red']);
}

function rectangle(
  layer: Layer,
  left: number,
  top: number,
  width: number,
  height: number,
  colour: number,
): void {
  layer.box(left + width / 2, top + height / 2, width, height, colour);
}
