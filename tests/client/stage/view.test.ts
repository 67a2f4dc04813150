import { expect, test } from 'vitest';
import { Camera } from '../../../client/juice/camera.ts';
import { type CameraMode, cameraModes, Follower } from '../../../client/juice/follower.ts';
import { Spotlight } from '../../../client/juice/spotlight.ts';
import { pixelSizeFor } from '../../../client/stage/resolution.ts';
import { View } from '../../../client/stage/view.ts';
import { isA } from '../../../shared/track/entity.ts';
import { strike } from '../../fixtures/scripted-track.ts';
import { field, stillScene } from '../../fixtures/still-track.ts';

function film(count: number, viewer = {}, radius = 300) {
  const scene = stillScene(field(count), radius);
  const arena = [...scene.entities.values()].find((entity) => isA(entity, 'arena'));
  const [spotlight, follower, view] = [new Spotlight(), new Follower(), new View()];
  view.resize(1170, 1170);
  const modes = (reducedMotion = false) => {
    spotlight.update(scene, viewer, 0);
    return cameraModes(scene, spotlight, reducedMotion);
  };
  const run = (mode: CameraMode, seconds: number, struck: number[] = []) => {
    modes();
    for (let left = seconds * 10; left > 0; left--) {
      for (const id of struck) follower.hear(strike(id), scene);
      view.follow(arena, follower.advance(mode, spotlight, 0.1), new Camera(), 0.1);
    }
  };
  const shows = (id: number) => {
    const { x, y } = view.toCanvas(scene.entities.get(id)!);
    return x > 0 && x < view.width && y > 0 && y < view.height;
  };
  return { scene, view, modes, run, shows };
}

test('a duel’s arena takes nine tenths of the picture’s width, inside its walls', () => {
  const { view, run } = film(2, {}, 100);
  run('whole', 1);
  expect((200 * view.zoom) / view.width).toBeCloseTo(0.9, 2);
});

test('the camera goes to where the blows are landing', () => {
  const { run, shows } = film(64);
  run('action', 8, [0, 1, 8, 9]);
  expect([shows(0), shows(63)]).toEqual([true, false]);
  run('action', 12, [54, 55, 62, 63]);
  expect([shows(0), shows(63)]).toEqual([false, true]);
});

test('it follows the viewer’s ball into a corner without leaving the arena, and draws back', () => {
  const { view, run, shows } = film(64, { badge: 'badge-7' });
  run('own', 4);
  expect([shows(7), shows(0), shows(63)]).toEqual([true, false, false]);
  expect(view.toCanvas({ x: 320, y: -320 })).toSatisfy(({ x, y }) => x > view.width && y < 0);
  run('whole', 4);
  expect([shows(7), shows(0), shows(63)]).toEqual([true, true, true]);
});

test('it roams only in a big field that has begun to fight, and never under reduced motion', () => {
  expect(film(64).modes()).toEqual(['action', 'whole']);
  expect(film(64, { pick: 3 }).modes()).toEqual(['action', 'own']);
  expect(film(64, { pick: 3 }).modes(true)).toEqual(['whole', 'own']);
  expect(film(10).modes()).toEqual(['whole']);
  expect(film(2, { pick: 0 }).modes()).toEqual(['whole']);
  const fresh = film(64);
  for (const entity of fresh.scene.entities.values()) entity.hp = entity.maxHp;
  expect(fresh.modes()).toEqual(['whole']);
});

test.each([
  ['auto', false, 222, 3],
  ['auto', false, 634, 1],
  ['auto', true, 634, 2],
  ['chunky', false, 634, 2],
  ['full', true, 222, 1],
] as const)(
  'on a phone, %s resolution (software: %s) across %i units has pixels of %i',
  (resolution, software, span, size) => {
    expect(pixelSizeFor({ resolution, software }, 1170, 1170, span)).toBe(size);
  },
);
