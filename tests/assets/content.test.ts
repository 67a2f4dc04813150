import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkContent } from '../../shared/content/check.ts';
import { describeRules } from '../../shared/content/describe.ts';
import { itemsFor } from '../../shared/engine/rules/content.ts';
import { castSpec } from '../../shared/modes/casting.ts';
import { Match, playMatch } from '../../shared/modes/match.ts';
import { houseFighters } from '../../shared/modes/spec.ts';
import { replayOf } from '../../shared/replay/record.ts';
import { writeReplay } from '../../shared/replay/replay-file.ts';
import { catalog, houseSpec, weaponIds } from '../fixtures/matches.ts';

const FIRST_SEVEN = ['sword', 'dagger', 'bow', 'gun', 'boomerang', 'kitchen-knife', 'cd'];
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

function* rulesIn(value: unknown): Generator<object> {
  if (typeof value !== 'object' || value === null) return;
  if ('when' in value) yield value;
  for (const inner of Object.values(value)) yield* rulesIn(inner);
}

test('the roster is full, and no two weapons read the same without their numbers', () => {
  expect(catalog.weapons.length).toBeGreaterThanOrEqual(80);
  expect(catalog.statuses.length).toBeGreaterThanOrEqual(11);
  expect(catalog.items.length).toBeGreaterThanOrEqual(24);
  const texts = catalog.weapons.map((weapon) =>
    describeRules(weapon, catalog).replaceAll(/[\d.]+/g, ''),
  );
  expect(new Set(texts).size).toBe(texts.length);
});

test('in play, every rule runs, every status lands and every weapon grows', () => {
  const { weapons, statuses } = catalog;
  const items = itemsFor(catalog);
  const waiting = new Set<unknown>([
    ...statuses,
    ...weapons,
    ...rulesIn([weapons, items, statuses]),
  ]);
  const watched = (spec, seed) =>
    new Match(spec, seed, { record: false, onRule: (rule) => waiting.delete(rule) });
  function playOut(match) {
    while (!match.over) {
      match.step();
      for (const ball of match.world.balls)
        for (const { status } of ball.afflictions) waiting.delete(status);
    }
  }
  // Some statuses are given only by an arena.
  for (const { id: arena } of catalog.arenas) {
    const spec = castSpec(catalog, 'royale', houseFighters(catalog, FIRST_SEVEN), { arena });
    playOut(watched(spec, arena));
  }
  for (let round = 0; round < 24 && waiting.size > 0; round++) {
    // Half of the roster at a time, since a royale holds 64.
    const entries = weaponIds
      .filter((_, i) => i % 2 === round % 2)
      .map((id, i) => {
        const carried = [0, 1, 2, 3].map((slot) => items[(round + i * 4 + slot) % items.length].id);
        return [id, ...carried].join('+');
      });
    const spec = houseSpec('royale', entries);
    // Two to a side, for the rules that look to an ally.
    spec.fighters.forEach((fighter, i) => (fighter.side = i >> 1));
    if (round < 2) for (const rule of rulesIn(spec.content.units)) waiting.add(rule);

    const match = watched(spec, `round ${round}`);
    const starts = match.world.balls.map((ball) => {
      const { weapon } = ball.kit;
      return { ball, weapon, stat: weapon.grows.stat, value: ball.stats.base(weapon.grows.stat) };
    });
    playOut(match);
    for (const { ball, weapon, stat, value } of starts) {
      if (ball.stats.base(stat) > value) waiting.delete(weapon);
    }
  }
  expect([...waiting]).toEqual([]);
});

test('every weapon has a sentence, a face and a picture of its own', () => {
  for (const field of ['says', 'face', 'emoji', 'name'])
    expect(new Set(catalog.weapons.map((weapon) => weapon[field])).size).toBe(weaponIds.length);
  expect(catalog.weapons.filter(({ says }) => !says)).toEqual([]);
});

test('a pack can still name every weapon and stat of the first release', () => {
  const ids =
    'sword dagger trident axe syringe handsaw fang scissors fists hammer buckler pan rocket timber magnet cactus lightning candle planet guitar wand dice bow gun flashlight dart snowflake rod racket wrench grimoire microbe boomerang kitchen-knife cd bomb flask firecracker pushpin banana';
  const stats =
    'damage growth thrustEvery critical dose bleedTime drain cut punch heft bash daze charges fuel quake pull needles range reload heat moons whirl aura blinks jackpot arrows fireRate beam focus chill snag rally turrets fright haunting offspring knives bounces blast poolTime sparks pinTime dropRate executions firstWave coats';
  const rules = (stat: string) => [{ when: 'start', do: [{ change: { stat, add: 1 } }] }];
  const pack = {
    units: ids.split(' ').map((id) => ({ id, name: id, emoji: '🙂', weapon: id })),
    items: stats.split(' ').map((id) => ({ id, name: id, emoji: '🙂', rules: rules(id) })),
  };
  expect(checkContent(pack, { base: catalog }).problems).toEqual([]);
});

test('duels among the first seven end in time, at a good length, in a small file', () => {
  const matches = FIRST_SEVEN.flatMap((a) =>
    FIRST_SEVEN.flatMap((b) =>
      [1, 2].map((n) => playMatch(houseSpec('duel', [a, b]), `${a} ${b} ${n}`)),
    ),
  );
  const seconds = matches.map(({ result }) => result.seconds);
  expect(Math.max(...seconds)).toBeLessThanOrEqual(120);
  expect(median(seconds)).toSatisfy((length) => length >= 25 && length <= 50);
  expect(median(matches.map((match) => writeReplay(replayOf(match)).length))).toBeLessThanOrEqual(
    10_000,
  );
});

test('no source file names a piece of content', () => {
  // Two cards are called after a kind of part and after what runs in a race.
  const ownWords = ['bumper', 'marble'];
  const ids = Object.values(catalog)
    .flatMap((pieces) => pieces.map(({ id }) => id))
    .filter((id) => !ownWords.includes(id));
  const quoted = new RegExp(`['"\`](${ids.join('|')})['"\`]`, 'g');
  const found = globSync('{shared,server,client}/**/*.{ts,tsx}').flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(quoted)].map(([id]) => `${file}: ${id}`),
  );
  expect(found).toEqual([]);
});
