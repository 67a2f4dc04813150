import { z } from 'zod';
import { LIMITS } from '../allowance.ts';
import type { Amount, Range } from '../formula.ts';
import type { RuleDescriber } from '../rule-describer.ts';
import type { Words } from '../words.ts';
import { nameField, tintField } from './action.ts';
import { aimField, describeAim } from './aim.ts';
import { describePlace, placeField } from './places.ts';

export const USUAL_SHOT = { size: 3, speed: 250, seconds: 6 };
export const SHOT_SIZE: Range = [1, 60];
export const VOLLEY: Range = [0, LIMITS.shots];
/** Of walls, or of enemies. */
export const SURVIVES: Range = [0, 1000];
/** So many that a count would tell a viewer nothing. */
const PIERCES_ALL = 99;

export const pointsField = z
  .number()
  .min(-360)
  .max(360)
  .optional()
  .describe("Where the emoji's tip points as drawn, in degrees clockwise from the right.");

export function shotSchema(words: Words) {
  const amount = (summary: string) => words.amount.optional().describe(summary);
  const flag = (summary: string) => z.boolean().optional().describe(summary);
  return z.strictObject({
    name: nameField,
    emoji: words.emoji.optional().describe('Its picture; a plain pellet without one.'),
    points: pointsField,
    tint: tintField,
    trail: flag('It leaves a trail.'),
    size: amount(`Radius, ${SHOT_SIZE.join(' to ')}; ${USUAL_SHOT.size} unless given.`),
    damage: amount('Dealt to each enemy that it touches.'),
    at: placeField('Where each starts, if not at what carries the rule.'),
    aim: aimField('weapon'),
    speed: amount(`Pixels a second; ${USUAL_SHOT.speed} unless given.`),
    count: amount(`How many, ${VOLLEY[1]} at most; 1 unless given.`),
    spread: amount('Degrees across which they fan out; one shot strays within it.'),
    stagger: amount('Seconds between them.'),
    recoil: amount('Pixels a second by which each pushes the shooter back.'),
    gravity: amount("Its share of the arena's gravity; none unless given."),
    spin: amount('Turns a second. Without it, a shot with `points` flies tip first.'),
    bounces: amount('How many walls it survives.'),
    pierce: amount('How many enemies it survives.'),
    homing: amount('Degrees a second that it turns towards the nearest enemy.'),
    curve: amount('Degrees a second that it bends, the way its shooter spins.'),
    returns: amount('Seconds after which it flies home. Walls and parries only deflect it.'),
    orbit: amount('It circles its owner at this distance, through walls and parries.'),
    sticks: flag('It stays in the wall, and still hurts.'),
    ghostly: flag('It cannot be parried.'),
    thrown: flag('It is the weapon: its owner is unarmed until it is gone.'),
    seconds: amount(`Its lifetime; ${USUAL_SHOT.seconds} unless given.`),
    rules: words.rules.optional().describe('Rules that the shot itself carries.'),
  });
}
export type ShotTraits = z.output<ReturnType<typeof shotSchema>>;

export function describeShot(
  traits: ShotTraits,
  tell: RuleDescriber,
  whom: string | undefined,
): string {
  const { name = 'shot', count = 1, aim = 'weapon', sticks, seconds } = traits;
  const { damage = 0, gravity = 0, homing = 0 } = traits;
  const given = (amount: Amount | boolean | undefined, say: string) => (amount ? [say] : []);
  const bounces = tell.whole(traits.bounces ?? 0, SURVIVES);
  const pierces = tell.whole(traits.pierce ?? 0, SURVIVES);
  const orbits = traits.orbit !== undefined;
  const lasts = orbits || sticks || traits.speed === 0;
  const details = [
    ...given(damage, tell.quantity(damage, 'damage')),
    ...given(gravity, (tell.constant(gravity) ?? 0) < 0 ? 'rises' : 'falls'),
    ...given(bounces !== '0', `${bounces} ${bounces === '1' ? 'bounce' : 'bounces'}`),
    ...given(pierces !== '0', Number(pierces) >= PIERCES_ALL ? 'pierces' : `pierces ${pierces}`),
    ...given((tell.constant(homing) ?? 1) > 0, 'homes in'),
    ...given(traits.returns !== undefined, 'comes back'),
    ...given(orbits, 'orbits'),
    ...given(sticks, 'sticks to walls'),
    ...given(traits.ghostly, 'cannot be parried'),
    ...given(traits.thrown, 'leaves its owner unarmed'),
    ...given(lasts, `lasts ${tell.seconds(seconds ?? USUAL_SHOT.seconds)}`),
  ];
  const notes = [...given(details.length, details.join(', ')), ...tell.rules(traits.rules, true)];
  const verb = traits.speed === 0 ? 'drop' : traits.thrown || traits.spin ? 'throw' : 'fire';
  const origin = traits.at ? describePlace(traits.speed === 0 ? 'at' : 'from', traits.at) : '';
  const launch = `${verb} ${tell.some(count, name, VOLLEY)}${origin}${describeAim(aim, whom)}`;
  return notes.length > 0 ? `${launch} (${notes.join('; ')})` : launch;
}
