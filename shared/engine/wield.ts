// What is in a ball's hand, and how that can change in the middle of a fight.
import type { EventOf } from '../track/events.ts';
import type { Ball } from './ball.ts';
import { weaponLook } from './kit.ts';
import { lookUp } from './rules/catalog.ts';
import type { Weapon } from './rules/content.ts';
import { type BuiltInStat, HIGHEST_CAPS, isBuiltInStat } from './stats.ts';
import type { World } from './world.ts';

/** For a weapon that does not say. */
const DEFAULT_REACH_PX = 18;
/** These go with a weapon when it changes hands. The other built-in stats are the ball's. */
const WEAPON_STATS: BuiltInStat[] = ['reach', 'width', 'spin', 'maxSpin', 'ricochet', 'reflect'];

const offhandOf = ({ content }: World, { offhand }: Weapon): Weapon | undefined =>
  offhand === undefined ? undefined : lookUp(content, 'weapons', offhand);

/** Gives a new ball its own weapon. */
export function arm(world: World, ball: Ball, weapon: Weapon): void {
  hold(world, ball, weapon);
  ball.stats.setBase('reach', weapon.bare ? 0 : DEFAULT_REACH_PX);
  ball.stats.setBases(offhandOf(world, weapon)?.stats);
  ball.stats.setBases(weapon.stats);
  if (!ball.summoner) ball.nextForm = weapon.secondForm;
}

function hold(world: World, ball: Ball, weapon: Weapon): void {
  const offhand = offhandOf(world, weapon);
  ball.weapon = weapon;
  raiseCaps(ball, weapon);
  world.rules.bind(ball, { kind: 'weapon', stacks: 1, hand: offhand && 0 }, weapon.rules);
  if (!offhand) return;
  raiseCaps(ball, offhand);
  world.rules.bind(ball, { kind: 'weapon', stacks: 1, hand: 1, credit: offhand }, offhand.rules);
}

function raiseCaps({ stats, allowance: { most } }: Ball, { caps }: Weapon): void {
  if (!caps) return;
  for (const name of Object.keys(HIGHEST_CAPS) as (keyof typeof HIGHEST_CAPS)[])
    stats.raiseCap(name, caps[name] ?? 0);
  most.shots = Math.max(most.shots, caps.shots ?? 0);
  most.summons = Math.max(most.summons, caps.summons ?? 0);
}

function show(world: World, ball: Ball, look: Ball['look'], how: EventOf<'rearm'>['how']): void {
  const { track } = world;
  ball.look = look;
  ball.fitToStats();
  if (ball.alive) track?.emit({ kind: 'rearm', id: ball.id, look: track.look(look), how });
}

/** A weapon as it has grown in somebody's hand. */
export interface Likeness {
  weapon: Weapon;
  stats: Record<string, number>;
}

const basesOf = (ball: Ball, names: readonly string[]) =>
  Object.fromEntries(names.map((name) => [name, ball.stats.base(name)]));

export function likenessOf(world: World, ball: Ball): Likeness | undefined {
  const { weapon } = ball;
  if (!weapon) return undefined;
  const declared = Object.keys({ ...offhandOf(world, weapon)?.stats, ...weapon.stats });
  const counters = declared.filter((name) => !isBuiltInStat(name));
  return { weapon, stats: basesOf(ball, [...WEAPON_STATS, ...counters]) };
}

/** Puts another weapon in a ball's hand, and gives the function that brings its own back. */
export function borrow(world: World, ball: Ball, { weapon, stats }: Likeness): () => void {
  const { look, meter, weapon: own, allowance } = ball;
  const most = { ...allowance.most };
  const ownStats = Object.keys(likenessOf(world, ball)?.stats ?? {});
  const restoreStats = ball.stats.remember([...ownStats, ...Object.keys(stats), 'size', 'pace']);
  const putBack = world.rules.setAside(ball);
  hold(world, ball, weapon);
  ball.stats.setBases(stats);
  ball.borrowing = true;
  ball.meter = 0;
  const taken = { ...weaponLook(world.content, weapon), borrowed: true };
  show(world, ball, { ...look, weapon: taken }, 'borrow');
  return () => {
    putBack();
    ball.weapon = own;
    ball.meter = meter;
    ball.borrowing = false;
    restoreStats();
    Object.assign(allowance.most, most);
    show(world, ball, look, 'restore');
  };
}

/** Once, when a blow leaves it standing but low, and its own weapon is in its hand. */
export function takeSecondForm(world: World, ball: Ball): void {
  const { nextForm: form, look, stats } = ball;
  if (!form || !look.weapon || ball.borrowing) return;
  if (ball.hp <= 0 || ball.hp > form.below * stats.now.maxHealth) return;
  ball.nextForm = undefined;
  stats.grant(form.grants, 1);
  world.rules.bind(ball, { kind: 'weapon', stacks: 1 }, form.rules);
  const { name, emoji, points } = form;
  const weapon = { ...look.weapon, ...(emoji && { emoji, points }), form: name };
  show(world, ball, { ...look, weapon }, 'form');
  world.rules.fire('transform', ball, ball.lastHurtBy);
}
