import { describe, expect, it } from 'vitest';
import { parsePack } from '../../../shared/content/pack-file.ts';
import { addBall } from '../../../shared/engine/equip.ts';
import { fighterKit } from '../../../shared/engine/kit.ts';
import { NO_CONTENT } from '../../../shared/engine/rules/content.ts';
import { World } from '../../../shared/engine/world.ts';
import { Random } from '../../../shared/math/random.ts';
import { boxFor } from '../../../shared/modes/box.ts';
import { plainKit } from '../../../shared/modes/sandbox/sandbox.ts';
import { toTicks } from '../../../shared/track/ticks.ts';

const HEPTAGON = { sides: 7, radius: 40, spin: 1.26, x: 0, y: 0 };

function worldWith(plan, content = NO_CONTENT) {
  const world = new World({ ...boxFor(2), overtime: false }, content, new Random('chamber'));
  return { world, chamber: world.addChamber(plan) };
}

function bounce(plan, inside, outside, seconds) {
  const { world, chamber } = worldWith(plan);
  const add = (x, y) => addBall(world, plainKit(0), { side: 0, x, y, vx: 90, vy: 20 });
  for (let i = 0; i < inside; i++) add(plan.x + (i - (inside - 1) / 2) * 21, plan.y);
  for (let i = 0; i < outside; i++) add(-80 + i * 25, -85);

  const { balls } = world;
  const within = balls.map((ball) => chamber.contains(ball));
  const samples = toTicks(seconds) * balls.length;
  const seen = { speed: 0, upper: 0, lowSeconds: 0, crossings: 0, escapes: 0 };
  while (world.tick < toTicks(seconds)) {
    world.step();
    balls.forEach((ball, i) => {
      seen.speed += ball.speed / samples;
      seen.upper += Number(ball.y < 0) / samples;
      seen.lowSeconds = Math.max(seen.lowSeconds, ball.lowSeconds);
      seen.escapes += Number(world.arena.depthOf(ball) < 0);
      seen.crossings += Number(within[i] !== chamber.contains(ball));
      within[i] = chamber.contains(ball);
    });
  }
  return seen;
}

describe('a chamber', () => {
  it.each([
    ['a turning heptagon', HEPTAGON, 2, 3],
    ['a fast triangle', { sides: 3, radius: 22, spin: -2.5, x: 10, y: 0 }, 1, 2],
    ['a still square', { sides: 4, radius: 36, spin: 0, x: 0, y: 5 }, 1, 2],
  ])('keeps balls on their own side of %s, and lively, for 5 minutes', (_, plan, ...balls) => {
    const seen = bounce(plan, ...balls, 300);
    expect(seen).toMatchObject({ crossings: 0, escapes: 0 });
    expect(seen.speed).toBeGreaterThan(260);
    expect(seen.speed).toBeLessThan(370);
    expect(seen.upper).toBeGreaterThan(0.35);
    expect(seen.upper).toBeLessThan(0.65);
    expect(seen.lowSeconds).toBeLessThan(20);
  });

  it('lets balls in and out through its gate', () => {
    expect(bounce({ ...HEPTAGON, sides: 5, gate: 34 }, 1, 3, 60).crossings).toBeGreaterThan(5);
  });

  it.each([
    ['inside', 0],
    ['outside', -80],
  ])('stops the smallest, fastest shots from the %s', (_, x) => {
    const pack = `
weapons:
  - { id: sprayer, name: Sprayer, emoji: 🔫, face: 🤠, grows: { stat: reach, label: Reach }, rules: [
      { when: { every: 0.05 }, do: [shoot: { aim: random, speed: 1200, size: 1, bounces: 5 }] } ] }`;
    const content = parsePack(pack, 'test.yaml', { base: NO_CONTENT });
    const { world, chamber } = worldWith(HEPTAGON, content);
    const kit = fighterKit(content, { name: 'A', face: '🤠', side: 0, weapon: 'sprayer' });
    const shooter = addBall(world, kit, { side: 0, x, y: 0, vx: 100 });
    addBall(world, plainKit(1), { side: 1, x: 80, y: 0 });
    const sides = [];
    while (world.tick < toTicks(20)) {
      world.step();
      sides.push(...world.shots.map((shot) => chamber.contains(shot)));
    }
    expect(sides.length).toBeGreaterThan(1000);
    expect(new Set(sides)).toEqual(new Set([chamber.contains(shooter)]));
  });
});
