import { clamp } from '../../shared/math/easing.ts';
import { TAU } from '../../shared/math/trig.ts';
import type { Entity } from '../../shared/track/entity.ts';
import type { Art, BallLook, WeaponLook } from '../../shared/track/look.ts';
import { tintOf, turnToPoint } from '../juice/appearance.ts';
import { WHITE } from './colour.ts';
import type { Easel } from './easel.ts';
import { turnedWidth } from './emoji-picture.ts';

/** A picture grows with its weapon's reach up to `usual`, and beyond that only with its width. */
const PICTURE_LENGTH = { least: 15, usual: 42, perWidth: 2.2 };
/** A longer weapon's picture is drawn out by so many of its widths, at this share of the way to its tip. */
const CUT = { mostWidths: 2.5, blade: 0.55, handle: 0.42 };
/** The rest of its length is a shaft, which runs on into the picture by the share `socket`. */
const SHAFT = { leastWidth: 3, fullWidth: 6, perWidth: 0.2, socket: 0.2 };
/** A short, wide weapon's picture is this much wider than what hits, and at most this distorted. */
const BREADTH = { perWidth: 1.15, mostStretch: 2.5 };
/** From this width, or when it is drawn out, the capsule that hits is shown behind the picture. */
const CAPSULE = { fromWidth: 10, alpha: 0.3, edgeAlpha: 0.8, edge: 1.2 };
const GRIP = 2;
/** The outline left by a weapon that is thrown or taken away. */
const SPENT = { rim: 1.2, alpha: 0.7, wash: 1 };
const DRAW_BACK = 0.22;
/** A damaged replay could ask for any number. */
const MOST_ARMS = 12;

/** What the ball holds on each of its arms. */
export function drawWeapons(easel: Easel, ball: Entity<BallLook>, weapon: WeaponLook): void {
  if (weapon.bare) return;
  const arms = clamp(ball.arms, 1, MOST_ARMS);
  for (let arm = 0; arm < arms; arm++) {
    const art = (arm % 2 === 1 && weapon.offhand) || weapon;
    drawWeapon(easel, ball, weapon, art, ball.angle + (arm * TAU) / arms);
  }
}

function drawWeapon(
  easel: Easel,
  ball: Entity<BallLook>,
  { delivery }: WeaponLook,
  art: Art,
  bearing: number,
): void {
  const { layers, theme, juice } = easel;
  const reaction = juice.reactionOf(ball);
  const length = Math.max(ball.reach + GRIP, PICTURE_LENGTH.least);
  const pictured = Math.min(
    length,
    Math.max(PICTURE_LENGTH.usual, ball.width * PICTURE_LENGTH.perWidth),
  );
  // A large weapon that popped and recoiled as a small one does would seem to hit what it misses.
  const liveliness = Math.min(1, PICTURE_LENGTH.usual / length);
  const angle = bearing + reaction.weaponTurn * liveliness;
  const scale = 1 + (reaction.scaleOf('weapon') - 1) * liveliness;
  const drawn = delivery === 'drawn' ? 1 - DRAW_BACK * reaction.tension : 1;

  // A picture that points at a corner of its square is longer than the square is wide.
  const turn = turnToPoint(art, 0);
  const side = pictured * Math.max(Math.abs(Math.cos(turn)), Math.abs(Math.sin(turn)));
  const size = side * turnedWidth(turn) * scale;
  const least = Math.min(1, roomBetweenArms(ball, length) / side);
  const across = clamp((ball.width * BREADTH.perWidth) / side, least, BREADTH.mostStretch);
  const by = Math.min(length - pictured, ball.width * CUT.mostWidths);
  const cut = by > 0 ? { at: delivery === 'blade' ? CUT.blade : CUT.handle, by } : undefined;
  const shaft = length - pictured - by;
  const out = ball.radius - GRIP + ((length + shaft) * drawn) / 2;

  const held = ball.armed > 0;
  if (held && (length > pictured || ball.width >= CAPSULE.fromWidth))
    drawCapsule(easel, ball, bearing);
  if (held && shaft > 0) drawShaft(easel, ball, angle, shaft * drawn + pictured * SHAFT.socket);
  const layer = held ? layers.weapons : layers.stains;
  const dress = held
    ? { colour: WHITE, wash: reaction.flashes.weapon > 0 ? Math.max(0.5, liveliness) : 0 }
    : { colour: theme.palette[tintOf(ball)], ...SPENT };
  layer.stretch(angle, drawn, across);
  layer.emoji(art.emoji, ball.x + Math.cos(angle) * out, ball.y + Math.sin(angle) * out, size, {
    angle,
    turn,
    cut,
    ...dress,
  });
  layer.relax();
}

/** Near the ball. Pictures any wider would merge into a disc, and hide the gaps between them. */
function roomBetweenArms({ arms, radius }: Entity, length: number): number {
  if (arms <= 2) return Infinity;
  return 2 * Math.tan(Math.PI / Math.min(arms, MOST_ARMS)) * (radius + length / 3);
}

function drawShaft({ layers, theme }: Easel, ball: Entity, angle: number, length: number): void {
  const { leastWidth, fullWidth, perWidth } = SHAFT;
  const width = clamp(ball.width, leastWidth, fullWidth + ball.width * perWidth);
  const out = ball.radius - GRIP + length / 2;
  const [x, y] = [ball.x + Math.cos(angle) * out, ball.y + Math.sin(angle) * out];
  layers.weapons.box(x, y, length, width, theme.palette.brown, { angle });
}

function drawCapsule({ layers, theme }: Easel, ball: Entity<BallLook>, angle: number): void {
  const { radius, reach, width } = ball;
  const length = reach + width / 2;
  const out = radius + reach - length / 2;
  const x = ball.x + Math.cos(angle) * out;
  const y = ball.y + Math.sin(angle) * out;
  const colour = theme.palette[tintOf(ball)];
  layers.stains.box(x, y, length, width, colour, { angle, corner: width, alpha: CAPSULE.alpha });
  layers.stains.box(x, y, length, width, colour, {
    angle,
    corner: width,
    rim: CAPSULE.edge,
    alpha: CAPSULE.edgeAlpha,
  });
}
