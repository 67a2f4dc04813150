import { type Entity, isA } from '../../shared/track/entity.ts';
import type { ShotLook, ZoneLook } from '../../shared/track/look.ts';
import type { Scene } from '../../shared/track/scene.ts';
import { artWidth, isFighter, shotAngle, tintOf } from '../juice/appearance.ts';
import { TRAIL_POINTS } from '../juice/reaction.ts';
import { sideStyle } from '../juice/sides.ts';
import { WHITE } from './colour.ts';
import { drawArena, drawChamber, drawPlants } from './draw-arena.ts';
import { CROWNED_AFTER_SECONDS, drawBall } from './draw-ball.ts';
import { drawHalf, drawPaddle } from './draw-court.ts';
import { drawArrow, drawPellet } from './draw-missile.ts';
import { drawYou } from './draw-you.ts';
import type { Easel } from './easel.ts';

const BALL_TRAIL = { width: 1.7, alpha: 0.6 };
const SHOT_TRAIL = { width: 7, alpha: 0.9 };
const ZONE_FILL_ALPHA = 0.45;
const STRIP_EMOJI_RADII = 3.2;
const ZONE_EMOJI_WIDTH = 18;

/** Draws all that the track has put on the stage. */
export function drawScene(easel: Easel, scene: Scene, ownBadge?: string): void {
  const { theme, juice } = easel;
  let fighters = scene.fallen.length;
  for (const entity of scene.entities.values()) if (isFighter(entity)) fighters++;
  const winner = juice.sinceEnd > CROWNED_AFTER_SECONDS ? scene.outcome?.winner : undefined;
  const company = { crowded: fighters > 2, winner: winner ?? undefined };

  let own: Entity | undefined;
  for (const entity of scene.entities.values()) {
    if (isA(entity, 'arena')) drawArena(easel, entity, scene.overtime);
    else if (isA(entity, 'chamber')) drawChamber(easel, entity);
    else if (isA(entity, 'paddle')) {
      if (juice.garden) drawHalf(easel, entity, juice.garden.arena);
      drawPaddle(easel, entity);
    } else if (isA(entity, 'shot')) drawShot(easel, entity);
    else if (isA(entity, 'zone')) drawZone(easel, entity);
    else if (isA(entity, 'ball')) {
      if (entity.look.trail || isFighter(entity))
        drawTrail(easel, entity, entity.radius * BALL_TRAIL.width, BALL_TRAIL.alpha);
      drawBall(easel, entity, company);
      if (ownBadge && entity.look.badge === ownBadge && isFighter(entity)) own = entity;
    }
  }
  if (own) drawYou(easel, own, own.side === winner);
  if (theme.plants && juice.garden) drawPlants(easel, juice.garden);
}

function drawShot(easel: Easel, shot: Entity<ShotLook>): void {
  const { layers, theme, juice } = easel;
  const { look, x, y } = shot;
  const reaction = juice.reactionOf(shot);
  const scale = reaction.scaleOf('body');
  if (look.trail) drawTrail(easel, shot, SHOT_TRAIL.width, SHOT_TRAIL.alpha);
  if (look.emoji) {
    const wash = reaction.flashes.weapon > 0 ? 1 : 0;
    layers.weapons.emoji(look.emoji, x, y, artWidth(shot) * scale, {
      angle: shotAngle(shot),
      colour: WHITE,
      wash,
    });
  } else if (look.aims) {
    drawArrow(easel, x, y, shotAngle(shot), scale, theme.palette[sideStyle(shot.side).tint]);
  } else {
    drawPellet(easel, x, y, shot.radius, scale, theme.palette[look.tint]);
  }
}

function drawZone({ layers, theme, juice }: Easel, zone: Entity<ZoneLook>): void {
  const { look, x, y } = zone;
  const radius = zone.radius * juice.reactionOf(zone).scaleOf('body');
  const colour = theme.palette[look.tint];
  if (look.length !== undefined) {
    const dx = (Math.cos(zone.angle) * look.length) / 2;
    const dy = (Math.sin(zone.angle) * look.length) / 2;
    layers.weapons.line(x - dx, y - dy, x + dx, y + dy, radius * 1.4, colour);
    if (look.emoji) layers.overlay.emoji(look.emoji, x, y, radius * STRIP_EMOJI_RADII);
    return;
  }
  layers.stains.disc(x, y, radius, colour, { alpha: ZONE_FILL_ALPHA });
  // An outline keeps a green edge from being lost in the hills, but would crowd a small zone's emoji.
  const edge = look.emoji && zone.radius < ZONE_EMOJI_WIDTH ? layers.stains : layers.backPlants;
  edge.disc(x, y, radius + Math.sin(juice.now * 5) * 0.6, colour, { rim: 2 });
  if (!look.emoji) return;
  const bob = Math.sin(juice.now * 3 + zone.id) * 1.5;
  layers.backPlants.emoji(look.emoji, x, y + bob, Math.min(ZONE_EMOJI_WIDTH, radius * 2.3));
}

/** A ribbon that narrows and fades along the path just travelled. */
function drawTrail(
  { layers, theme, juice }: Easel,
  entity: Entity,
  width: number,
  alpha: number,
): void {
  const { trail } = juice.reactionOf(entity);
  const colour = theme.palette[tintOf(entity)];
  let { x, y } = entity;
  let edge: number[] | undefined;
  for (let i = 0; i < trail.length; i += 2) {
    const nextX = trail[i] ?? x;
    const nextY = trail[i + 1] ?? y;
    const length = Math.hypot(nextX - x, nextY - y);
    if (length < 0.5) continue;
    const left = 1 - i / 2 / TRAIL_POINTS;
    const nextLeft = left - 1 / TRAIL_POINTS;
    const acrossX = ((y - nextY) / length) * (width / 2);
    const acrossY = ((nextX - x) / length) * (width / 2);
    const taper = 0.25 + 0.75 * nextLeft;
    edge ??= [x + acrossX, y + acrossY, x - acrossX, y - acrossY];
    const nextEdge = [
      nextX + acrossX * taper,
      nextY + acrossY * taper,
      nextX - acrossX * taper,
      nextY - acrossY * taper,
    ];
    layers.pane.patch(
      edge.concat(nextEdge),
      colour,
      alpha * left,
      colour,
      alpha * Math.max(0, nextLeft),
    );
    edge = nextEdge;
    x = nextX;
    y = nextY;
  }
}
