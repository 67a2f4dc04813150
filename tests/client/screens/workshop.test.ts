import { runInThisContext } from 'node:vm';
import { expect, test } from 'vitest';
import { SOUNDS } from '../../../client/audio/recipes.ts';
import { RECIPES } from '../../../client/juice/recipes.ts';
import { stagingOf } from '../../../client/screens/demonstration/staging.ts';
import { SHOWN_SECTIONS } from '../../../client/screens/demonstration/subject.ts';
import { ANY_WEAPON, Sandbox, UNARMED } from '../../../client/screens/lab/sandbox.ts';
import { effectsSource, soundSource } from '../../../client/screens/lab/source-text.ts';
import { Transport } from '../../../client/show/transport.ts';
import { loadCatalog } from '../../../server/content/catalog.ts';
import { lookUp } from '../../../shared/engine/rules/catalog.ts';
import { Match } from '../../../shared/modes/match.ts';
import { TICK_SECONDS, toTicks } from '../../../shared/track/ticks.ts';

const catalog = loadCatalog();

function openSandbox(balls: number) {
  const wall = { seconds: 0 };
  const transport = new Transport({ nowSeconds: () => wall.seconds });
  const sandbox = new Sandbox({ catalog, balls, weapon: UNARMED, seed: 'sandbox' }, transport);
  function wait(seconds: number) {
    wall.seconds += seconds;
    sandbox.local.playhead.seek(sandbox.local.showTime());
    sandbox.sample();
  }
  const seen = () =>
    [...sandbox.local.playhead.scene.entities.values()].filter(({ look }) => look.kind === 'ball');
  return { sandbox, transport, wait, seen };
}

test('balls join a running sandbox up to its limit, and go back to one, on the track too', () => {
  const { sandbox, wait, seen } = openSandbox(2);
  wait(0.1);
  sandbox.add(catalog.weapons[0].id);
  wait(0.1);
  expect(seen().map(({ look }) => look.weapon?.name)).toEqual([
    undefined,
    undefined,
    catalog.weapons[0].name,
  ]);
  while (sandbox.add(ANY_WEAPON));
  expect(sandbox.balls).toHaveLength(64);
  wait(0.2);
  sandbox.keepOne();
  wait(0.1);
  expect(seen()).toHaveLength(1);
});

test('a step is one tick, a pause is none, and a hidden tab is not made up for', () => {
  const { sandbox, transport, wait } = openSandbox(1);
  wait(0.123);
  const from = sandbox.world.tick;
  for (let i = 1; i <= 200; i++) {
    transport.step(TICK_SECONDS);
    wait(5);
    expect(sandbox.world.tick).toBe(from + i);
  }
  transport.play();
  wait(600);
  expect(sandbox.world.tick).toBe(from + 200 + toTicks(0.25));
});

test('the plot keeps the last half minute', () => {
  const { sandbox, wait } = openSandbox(2);
  for (let i = 0; i < 200; i++) wait(0.2);
  expect(sandbox.energies).toHaveLength(301);
  expect(sandbox.energies.at(-1)).toBe(sandbox.world.energy?.total);
});

test('copied source reads back as the recipe', () => {
  const effects = Object.entries(RECIPES).map(([name, recipe]) => effectsSource(name, recipe));
  expect(runInThisContext(`({${effects.join('\n')}})`)).toEqual(RECIPES);
  const sounds = Object.entries(SOUNDS).map(([name, recipe]) => soundSource(name, recipe));
  expect(JSON.parse(`{${sounds.join('\n')}}`)).toEqual(SOUNDS);
});

const subjects = SHOWN_SECTIONS.flatMap(({ section }) =>
  catalog[section].map(({ id }) => ({ section, id })),
);

test('every demonstration brings its subject into the arena', () => {
  const absent = subjects.filter((subject) => {
    const match = new Match(stagingOf(catalog, subject, 'staging'), 'staging', { record: false });
    const isThere = () =>
      match.world.arena.look.decor?.name === lookUp(catalog, subject.section, subject.id).name ||
      match.world.balls.some(({ kit, afflictions }) => {
        const statuses = afflictions.map(({ status }) => status);
        const pieces = {
          weapons: [kit.weapon],
          // A game holds its items as the hero's weapon, or as charms.
          items: [kit.weapon, ...(kit.items ?? []), ...(kit.charms ?? [])],
          statuses,
          units: [kit.unit],
        };
        return pieces[subject.section]?.some((piece) => piece?.id === subject.id);
      });
    while (!isThere() && match.tick < toTicks(2)) match.step();
    return !isThere();
  });
  expect(absent).toEqual([]);
});
