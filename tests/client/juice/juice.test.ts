import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { cueAt } from '../../../client/juice/cue.ts';
import { Director } from '../../../client/juice/director.ts';
import { Juice } from '../../../client/juice/juice.ts';
import { MAX_PARTICLES } from '../../../client/juice/particles.ts';
import { type RecipeName, RECIPES } from '../../../client/juice/recipes.ts';
import { sampleCue } from '../../../client/juice/sample-cue.ts';
import { loadCatalog } from '../../../server/content/catalog.ts';
import { Random } from '../../../shared/math/random.ts';
import { playMatch } from '../../../shared/modes/match.ts';
import { houseFighters, specOf } from '../../../shared/modes/spec.ts';
import type { TrackEvent } from '../../../shared/track/events.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { scriptedTrack, strike } from '../../fixtures/scripted-track.ts';

const nativeRandom = Math.random;
beforeEach(() => {
  const random = new Random('juice');
  Math.random = () => random.next();
});
afterEach(() => {
  Math.random = nativeRandom;
});

function watch(track = scriptedTrack(1)) {
  const playhead = Playhead.of(track);
  const juice = new Juice();
  const director = new Director(juice);
  const hear = (event: TrackEvent) => director.hear(event, playhead.scene);
  const run = (seconds: number, each = () => {}) => {
    for (let left = Math.round(seconds * 60); left > 0; left--) {
      playhead.advance(playhead.time + 1 / 60, hear);
      juice.advance(playhead.scene, 1 / 60, 1);
      each();
    }
  };
  juice.advance(playhead.scene, 0, 1);
  const alive = () => juice.particles.pool.slice(0, juice.particles.count);
  return { juice, playhead, hear, run, alive, ball: playhead.scene.entities.get(0)! };
}

test('recipes are plain data, which the lab can copy and edit', () => {
  expect(JSON.parse(JSON.stringify(RECIPES))).toEqual(RECIPES);
});

test.each(Object.keys(RECIPES) as RecipeName[])('%s does something, and then is over', (name) => {
  const { juice, run, ball } = watch();
  const state = () => JSON.stringify([juice.particles.count, juice.reactionOf(ball)]);
  const before = state();
  juice.fire(name, sampleCue(name, ball));
  expect(state()).not.toBe(before);
  run(5);
  expect(juice.particles.count).toBe(0);
  expect(juice.reactionOf(ball).scaleOf('body')).toBeCloseTo(1);
  expect(juice.camera.zoom).toBe(1);
});

test('a royale of every weapon leaves every particle somewhere real', () => {
  const catalog = loadCatalog();
  const fighters = houseFighters(
    catalog,
    catalog.weapons.slice(0, 64).map(({ id }) => id),
  );
  const { playhead, run, alive } = watch(
    playMatch(specOf(catalog, 'royale', fighters), 'juice').track.whole(),
  );
  const shapes = new Set<string>();
  let lost = 0;
  run(playhead.end, () => {
    for (const { shape, x, y, size, angle } of alive()) {
      shapes.add(shape);
      if (!Number.isFinite(x + y + size + angle)) lost++;
    }
  });
  expect(lost).toBe(0);
  expect([...shapes]).toEqual(expect.arrayContaining(['burst', 'text', 'remnant']));
});

test('blows that land together show as one number, and later ones as their own', () => {
  const { hear, run, alive } = watch();
  const numbers = () => alive().flatMap(({ shape, text }) => (shape === 'text' ? [text] : []));
  hear(strike(0, 8));
  hear(strike(0, 8));
  run(0.3);
  hear(strike(0, 1234));
  expect(numbers()).toEqual(['16', '1.23K']);
});

test('the camera punches in on a final knockout, but not when time simply runs out', () => {
  const ending = (...events: TrackEvent[]) => {
    const { juice, run } = watch(
      scriptedTrack(
        1,
        events.map((event) => [0.5, event]),
      ),
    );
    run(0.6);
    return juice.camera;
  };
  const end: TrackEvent = { kind: 'end', winner: 1 };
  expect(ending({ kind: 'knockout', id: 0, by: 1 }, end)).toMatchObject({ zoom: 1.5, focusX: -50 });
  expect(ending(end).zoom).toBe(1);
});

test('a flood of particles stays within the pool, and the newest is still shown', () => {
  const { juice, alive } = watch();
  for (let i = 0; i <= 5000; i++) juice.fire('damage', cueAt(0, 0, { text: String(i) }));
  expect(alive()).toHaveLength(MAX_PARTICLES);
  expect(alive().map(({ text }) => text)).toContain('5000');
});

test('sparks never push a number or a blast out of a full pool', () => {
  const { juice, alive } = watch();
  juice.fire('damage', cueAt(0, 0, { text: 'first' }));
  for (let i = 0; i < 100; i++) juice.fire('victory', cueAt(0, 0));
  juice.fire('area', cueAt(0, 0));
  for (let i = 0; i < 100; i++) juice.fire('victory', cueAt(0, 0));
  expect(alive()).toHaveLength(MAX_PARTICLES);
  const told = alive().filter(({ shape }) => shape !== 'confetti');
  expect(told.map(({ shape }) => shape)).toEqual(['text', 'area']);
});

test('a ball under a hail of blows shows its face more often than not', () => {
  const { juice, hear, run, ball } = watch(scriptedTrack(3));
  let white = 0;
  run(2, () => {
    hear(strike(0, 1));
    if (juice.reactionOf(ball).flashes.body > 0) white++;
  });
  expect(white).toBeGreaterThan(0);
  expect(white).toBeLessThan(60);
});

test.each<TrackEvent>([
  { kind: 'ultimate', id: 0 },
  { kind: 'spurt', id: 0 },
  { kind: 'passage', id: 0, x: 40, y: 40 },
  { kind: 'rearm', id: 0, look: 1, how: 'form' },
  { kind: 'rearm', id: 0, look: 1, how: 'borrow' },
  { kind: 'rearm', id: 0, look: 1, how: 'restore' },
])('%j is seen on its ball', (event) => {
  const { hear, alive } = watch();
  hear(event);
  expect(alive().map(({ x, y }) => [x, y])).toContainEqual([-50, 0]);
});

test('plants bend away from an impact, and rough treatment tears them out', () => {
  const { juice, run } = watch();
  const fire = vi.spyOn(juice, 'fire');
  const garden = juice.garden!;
  const plant = garden.plants[3]!;
  const thump = () => garden.gust({ x: plant.x - 5, y: 95 }, 45, 1);
  thump();
  run(0.1);
  expect(plant.bend).toBeGreaterThan(0.2);
  run(2);
  expect(Math.abs(plant.bend)).toBeLessThan(0.02);
  expect(garden.plants).toContain(plant);

  for (let i = 0; i < 15; i++) {
    thump();
    run(0.3);
  }
  expect(garden.plants).not.toContain(plant);
  expect(fire).toHaveBeenCalledWith('uproot', expect.objectContaining({ emoji: plant.emoji }));
});

test('a closing wall uproots the plants that it passes', () => {
  const { juice, run } = watch();
  juice.garden!.arena.radius = 50;
  run(0.1);
  expect(Math.max(...juice.garden!.plants.map(({ x }) => Math.abs(x)))).toSatisfy(
    (x) => x > 0 && x <= 50,
  );
});
