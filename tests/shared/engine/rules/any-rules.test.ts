import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { describe } from '../../../../shared/content/describe.ts';
import { ACTIONS } from '../../../../shared/engine/rules/actions/actions.ts';
import { ARENA_LIMITS, LIMITS } from '../../../../shared/engine/rules/allowance.ts';
import { TRIGGERS } from '../../../../shared/engine/rules/triggers.ts';
import { HIGHEST_CAPS } from '../../../../shared/engine/stats.ts';
import { Match } from '../../../../shared/modes/match.ts';
import { Playhead } from '../../../../shared/track/playhead.ts';
import { contentOf, houseSpec, stillWorld, weaponWith } from '../../../fixtures/matches.ts';
import { ruleParts } from './random-rules.ts';

const { params, stepOf, rules } = ruleParts(1);

function contentWith({ a = [], b = [], hex = [], imp = [] }: Record<string, unknown[]>) {
  const piece = (id: string, own: unknown[]) => ({ id, name: id, emoji: '👿', rules: own });
  return contentOf({
    weapons: [
      weaponWith('a', { rules: a, stats: { charge: 1 }, ultimate: 'All' }),
      weaponWith('b', {
        rules: b,
        stats: { charge: 1 },
        arms: 'charge',
        caps: HIGHEST_CAPS,
        secondForm: { name: 'More', below: 0.5 },
      }),
    ],
    statuses: [{ ...piece('hex', hex), seconds: 3, maxStacks: 99 }],
    units: [{ ...piece('imp', imp), moves: 'chase', stats: { maxHealth: 10, charge: 1 } }],
  });
}

/** Plays to the end, failing at the first sign of a broken world. Gives the most rules in a step. */
function expectSound(content, seed: string, mode = 'duel', options = {}) {
  let [ran, mostRan] = [0, 0];
  const match = new Match(houseSpec(mode, ['a', 'b'], options, content), seed, {
    onRule: () => ran++,
  });
  const { world } = match;
  while (!match.over) {
    ran = 0;
    match.step();
    mostRan = Math.max(mostRan, ran);
    const bodies = [...world.balls, ...world.shots, ...world.zones];
    const broken = bodies.find(
      (body) => !Number.isFinite(body.x + body.y + body.vx + body.vy + body.angle + body.holder.hp),
    );
    const escaped = world.balls.find(
      ({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) > world.arena.radius,
    );
    if (broken || escaped || bodies.length > ARENA_LIMITS.balls + ARENA_LIMITS.shots) {
      throw new Error(
        `tick ${match.tick}: broken ${broken?.id}, escaped ${escaped?.id}, ${bodies.length} bodies`,
      );
    }
  }
  expect(match.result?.seconds).toBeLessThanOrEqual(120);

  const playhead = Playhead.of(match.track.whole());
  playhead.advance(Infinity);
  expect(playhead.scene.entities.size).toBe(
    world.balls.length + world.shots.length + world.zones.length + 1,
  );
  for (const weapon of content.weapons)
    expect(describe(weapon, content)).not.toMatch(/undefined|NaN|object/);
  return { mostRan, match };
}

test('the random rules know every action', () => {
  expect(Object.keys(params).toSorted()).toEqual(Object.keys(ACTIONS).toSorted());
});

test.for(Object.keys(params))('%s goes with every trigger', async (action) => {
  const steps = await fc.sample(stepOf(action), { seed: 1, numRuns: Object.keys(TRIGGERS).length });
  const paired = Object.keys(TRIGGERS).map((when, i) => ({ when, do: [steps[i]] }));
  // These keep the triggers coming, on the ball and on what it makes.
  const busy = (own: unknown[]) => [
    ...own,
    { when: 'touch', do: [{ damage: 20 }, { status: { id: 'hex', seconds: 1 } }] },
    {
      when: { every: 1 },
      do: [
        { shoot: { returns: 0.5, rules: own } },
        { zone: { radius: 30, seconds: 1, rules: own } },
      ],
    },
  ];
  const half = paired.length >> 1;
  expectSound(contentWith({ a: busy(paired.slice(0, half)), b: busy(paired.slice(half)) }), action);
});

test('any valid rules play to an end, with nothing broken or escaped', async () => {
  const plays = fc.property(fc.record({ a: rules, b: rules, hex: rules, imp: rules }), (parts) => {
    expectSound(contentWith(parts), 'any');
  });
  await fc.assert(plays, { seed: 1, numRuns: 40, endOnFailure: true });
});

const eachOf = (whens: unknown[], steps: unknown[]) => whens.map((when) => ({ when, do: steps }));
const burst = (depth: number): object => ({
  shoot: {
    count: 1000,
    spread: 360,
    seconds: 0,
    rules: depth > 0 ? eachOf(['start', 'death'], [burst(depth - 1)]) : [],
  },
});

test.for<[string, Record<string, unknown[]>]>([
  ['shots that burst into shots', { a: eachOf([{ every: 0 }], [burst(3)]) }],
  [
    'copies that copy themselves',
    { a: eachOf(['start', { every: 0 }], [{ split: { health: 50, count: 99 } }]) },
  ],
  [
    'summons that summon',
    {
      a: eachOf(['start'], [{ summon: { unit: 'imp' } }]),
      imp: eachOf(['start', 'death', { every: 0 }], [{ summon: { unit: 'imp', count: 99 } }]),
    },
  ],
  [
    'statuses that answer each other',
    {
      a: eachOf(
        [{ every: 0 }, 'gained', 'lost'],
        Array(8).fill({ status: { id: 'hex', seconds: 0 }, to: 'self' }),
      ),
    },
  ],
  [
    'delays that pile up',
    {
      a: eachOf(
        [{ every: 0 }],
        Array(8).fill({ change: { stat: 'power', times: 1e12, seconds: 100 } }),
      ),
    },
  ],
])('%s stay within the step budget', ([name, parts]) => {
  const { mostRan, match } = expectSound(contentWith(parts), name, 'sandbox', { seconds: 5 });
  const { balls, shots } = match.world;
  expect(mostRan).toBeGreaterThan(0);
  expect(mostRan).toBeLessThanOrEqual(LIMITS.effectsAtOnce * 2);
  expect(balls.length).toBeLessThanOrEqual(2 + LIMITS.summons);
  expect(shots.length).toBeLessThanOrEqual(LIMITS.shots);
  expect(balls[0].allowance.waiting).toBeLessThanOrEqual(LIMITS.waiting);
});

test('statuses that bring on one another stop at the limit for one ball', () => {
  const bringing = (i: number) => [{ status: { id: `s${i % 40}` }, to: 'self' }];
  const statuses = Array.from({ length: 40 }, (_, i) => {
    const own = eachOf([{ every: 0 }], bringing(i + 1));
    return { id: `s${i}`, name: 'S', emoji: '👿', seconds: 99, rules: own };
  });
  const { balls, run } = stillWorld([{ rules: eachOf(['start'], bringing(0)) }], { statuses });
  run(3);
  expect(balls[0].afflictions).toHaveLength(LIMITS.statuses);
});

test('chains through a crowd pay for every leap that they put on the track', () => {
  const leaps = { chain: { range: 1000, jumps: 16, do: [{ heal: 0 }] } };
  const content = contentWith({ a: eachOf([{ every: 0 }], Array(8).fill(leaps)) });
  const match = new Match(houseSpec('sandbox', ['a'], { balls: 20, seconds: 1 }, content), 'leaps');
  while (!match.over) match.step();
  const events = Playhead.of(match.track.whole()).frames.flatMap((frame) => frame.events);
  const budget = LIMITS.effectsAtOnce + match.tick * LIMITS.effectsPerStep;
  expect(events.filter(({ kind }) => kind === 'bolt').length).toSatisfy(
    (bolts) => bolts > 100 && bolts <= budget / 2 + 20,
  );
});
