import { cos, DEGREE, sin, TAU } from '../../../math/trig.ts';
import type { ShotLook } from '../../../track/look.ts';
import { toTicks } from '../../../track/ticks.ts';
import type { Point } from '../../arena.ts';
import { type Flight, Shot } from '../../shot.ts';
import { hasRoomForShot } from '../allowance.ts';
import type { Rule } from '../content.ts';
import { authorOf, type Context, makerOf } from '../context.ts';
import { bounded, counted, DURATION } from '../formula.ts';
import { type Compiler, creditOf, defineAction, oneLookEach } from './action.ts';
import { angleOf } from './aim.ts';
import { findPlace } from './places.ts';
import {
  describeShot,
  SHOT_SIZE,
  shotSchema,
  type ShotTraits,
  SURVIVES,
  USUAL_SHOT,
  VOLLEY,
} from './shot-traits.ts';

interface Launch {
  spot: Point | undefined;
  angle: number;
}

export const shoot = defineAction({
  summary: 'Fires shots from whatever carries the rule.',
  to: 'other',
  aims: true,
  schema: shotSchema,
  describe: describeShot,
  compile(traits, compiler) {
    const launch = compileLaunch(traits, compiler);
    const count = counted(traits.count ?? 1, ...VOLLEY);
    const spread = bounded(traits.spread ?? 0, 0, 360);
    const stagger = bounded(traits.stagger ?? 0, 0, 5);

    return (context, target) => {
      const { world, self } = context;
      const shots = count(context);
      const fan = spread(context) * DEGREE;
      const gapSeconds = stagger(context);
      const { aim = 'weapon', at } = traits;
      const takeAim = (): Launch => {
        const spot = at && findPlace(at, context, target);
        return { spot, angle: angleOf(aim, context, target, spot) };
      };
      const first = takeAim();
      for (let i = 0; i < shots; i++) {
        const place = shots > 1 ? (i + 0.5) / shots : world.random.next();
        const offset = (place - 0.5) * fan;
        const fire = ({ spot, angle }: Launch) => launch(context, angle + offset, spot);
        if (i === 0) fire(first);
        else if (gapSeconds === 0) fire(at ? takeAim() : first);
        else {
          world.rules.later(context, i * gapSeconds, () => {
            if (self.holder.alive) fire(takeAim());
          });
        }
      }
    };
  },
});

function compileLaunch(traits: ShotTraits, compiler: Compiler) {
  const { damage } = traits;
  const lookOf = compileLook(traits);
  const credit = creditOf(traits);
  const hurting: Rule[] = damage === undefined ? [] : [{ when: 'touch', do: [{ damage }] }];
  const rules = [...compiler.rules(hurting), ...compiler.rules(traits.rules)];
  const flightOf = compileFlight(traits);
  const bounces = counted(traits.bounces ?? 0, ...SURVIVES);
  const pierce = counted(traits.pierce ?? 0, ...SURVIVES);
  const spin = bounded(traits.spin ?? 0, -10, 10);
  const recoil = bounded(traits.recoil ?? 0, 0, 500);

  return (context: Context, angle: number, spot?: Point): void => {
    const { world, self } = context;
    const owner = authorOf(context);
    if (!hasRoomForShot(world, owner) || !owner.allowance.spend(world)) return;

    const shot = new Shot(lookOf(context), flightOf(context), owner, makerOf(context));
    place(shot, spot ? { ...spot, radius: 0 } : self, angle);
    world.arena.keepInside(shot, shot.radius);
    shot.spin = spin(context) * TAU * owner.spinDirection;
    shot.bounces = bounces(context) + Math.floor(owner.stats.now.ricochet);
    shot.pierce = pierce(context);
    if (shot.flight.thrown) owner.thrown++;
    if (self === owner && traits.recoil !== undefined) {
      owner.vx -= cos(angle) * recoil(context);
      owner.vy -= sin(angle) * recoil(context);
      owner.capSpeed();
    }
    world.rules.bindCarried(shot, context, rules, credit);
    world.add(shot, self);
  };
}

/** A size that varies is rounded down, since each one is a look of its own on the track. */
function compileLook(traits: ShotTraits): (context: Context) => ShotLook {
  const { emoji, points, tint = 'white', trail, size = USUAL_SHOT.size } = traits;
  const aims = points !== undefined && traits.spin === undefined ? true : undefined;
  const sizeOf = (typeof size === 'number' ? bounded : counted)(size, ...SHOT_SIZE);
  const lookOf = oneLookEach((radius): ShotLook => ({
    kind: 'shot',
    radius,
    emoji,
    points,
    tint,
    aims,
    trail,
  }));
  return (context) => lookOf(sizeOf(context));
}

function compileFlight(traits: ShotTraits): (context: Context) => Flight {
  const speed = bounded(traits.speed ?? USUAL_SHOT.speed, 0, 1200);
  const gravity = bounded(traits.gravity ?? 0, -4, 4);
  const homing = bounded(traits.homing ?? 0, 0, 720);
  const curve = bounded(traits.curve ?? 0, -720, 720);
  const orbit = traits.orbit === undefined ? () => 0 : bounded(traits.orbit, 10, 200);
  const returns = traits.returns === undefined ? () => Infinity : bounded(traits.returns, 0.1, 120);
  const seconds = bounded(traits.seconds ?? USUAL_SHOT.seconds, ...DURATION);
  const { sticks = false, ghostly = false, thrown = false } = traits;

  return (context) => ({
    speed: speed(context),
    gravity: gravity(context),
    homing: homing(context) * DEGREE,
    curve: curve(context) * DEGREE * context.self.holder.spinDirection,
    orbit: orbit(context),
    returnsAt: context.world.tick + toTicks(returns(context)),
    endsAt: context.world.tick + toTicks(seconds(context)),
    sticks,
    ghostly,
    thrown,
  });
}

/** Shots leave from the rim, not the weapon's tip, which may be inside a wall or an enemy. */
function place(shot: Shot, from: Point & { radius: number }, angle: number): void {
  const { speed, orbit } = shot.flight;
  const distance = orbit || (speed > 0 ? from.radius : 0);
  shot.x = from.x + cos(angle) * distance;
  shot.y = from.y + sin(angle) * distance;
  shot.vx = cos(angle) * speed;
  shot.vy = sin(angle) * speed;
  shot.phase = angle;
}
