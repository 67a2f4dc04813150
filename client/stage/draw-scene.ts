import { type Entity, isA, isFighter } from '../../shared/track/entity.ts';
import type { ShotLook } from '../../shared/track/look.ts';
import { arenaOf, type Scene } from '../../shared/track/scene.ts';
import { artWidth, shotAngle, tintOf } from '../juice/appearance.ts';
import { TRAIL_POINTS } from '../juice/reaction.ts';
import { sideStyle } from '../juice/sides.ts';
import type { Spotlight } from '../juice/spotlight.ts';
import { WHITE } from './colour.ts';
import { drawArena, drawChamber, drawPlants } from './draw-arena.ts';
import { CROWNED_AFTER_SECONDS, drawBall } from './draw-ball.ts';
import { drawCourseName, drawFinish, drawMinimap } from './draw-course.ts';
import { drawHalf, drawPaddle } from './draw-court.ts';
import { drawLine } from './draw-line.ts';
import { drawArrow, drawPellet } from './draw-missile.ts';
import { drawPart } from './draw-part.ts';
import { drawTags } from './draw-tags.ts';
import { drawZone } from './draw-zone.ts';
import type { Easel } from './easel.ts';

const BALL_TRAIL = { width: 1.7, alpha: 0.6 };
const SHOT_TRAIL = { width: 7, alpha: 0.9 };
/** A shot of this radius is drawn as an arrow of the usual size. */
const ARROW_RADIUS = 3;

/** Draws all that the track has put on the stage. */
export function drawScene(easel: Easel, scene: Scene, spotlight: Spotlight): void {
  const { theme, juice } = easel;
  const fighters = scene.fallen.length + spotlight.fighters.length;
  const winner = juice.sinceEnd > CROWNED_AFTER_SECONDS ? scene.outcome?.winner : undefined;
  const company = {
    crowded: fighters > 2 || spotlight.standings.length > 2,
    winner: winner ?? undefined,
  };

  for (const entity of scene.entities.values()) {
    if (isA(entity, 'arena')) drawArena(easel, entity, scene.overtime);
    else if (isA(entity, 'part')) drawPart(easel, entity, scene.overtime);
    else if (isA(entity, 'chamber')) drawChamber(easel, entity);
    else if (isA(entity, 'paddle')) {
      if (juice.garden) drawHalf(easel, entity, juice.garden.arena);
      drawPaddle(easel, entity);
    } else if (isA(entity, 'shot')) drawShot(easel, entity);
    else if (isA(entity, 'zone')) drawZone(easel, entity);
    else if (isA(entity, 'line')) drawLine(easel, entity, scene);
    else if (isA(entity, 'ball')) {
      if (entity.look.rolls && !easel.view.shows(entity.y, entity.y)) continue;
      if (entity.look.trail || isFighter(entity))
        drawTrail(easel, entity, entity.radius * BALL_TRAIL.width, BALL_TRAIL.alpha);
      drawBall(easel, entity, company);
    }
  }
  const arena = arenaOf(scene);
  if (arena?.look.finish !== undefined) {
    drawFinish(easel, arena, arena.look.finish);
    drawCourseName(easel, arena);
    drawMinimap(easel, scene, arena, spotlight);
  }
  drawTags(easel, scene, spotlight, company);
  if (theme.plants && juice.garden) drawPlants(easel, juice.garden);
}

function drawShot(easel: Easel, shot: Entity<ShotLook>): void {
  const { layers, theme, juice } = easel;
  const { look, x, y } = shot;
  const reaction = juice.reactionOf(shot);
  const scale = reaction.scaleOf('body');
  if (look.trail)
    drawTrail(easel, shot, Math.max(SHOT_TRAIL.width, shot.radius * 1.5), SHOT_TRAIL.alpha);
  if (look.emoji) {
    const wash = reaction.flashes.weapon > 0 ? 1 : 0;
    layers.shots.emoji(look.emoji, x, y, artWidth(shot) * scale, {
      angle: shotAngle(shot),
      colour: WHITE,
      wash,
    });
  } else if (look.aims) {
    const size = scale * Math.max(1, shot.radius / ARROW_RADIUS);
    drawArrow(
      easel,
      x,
      y,
      shotAngle(shot),
      size,
      theme.palette[sideStyle(shot.side, shot.colour).tint],
    );
  } else {
    drawPellet(easel, x, y, shot.radius, scale, theme.palette[look.tint]);
  }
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
