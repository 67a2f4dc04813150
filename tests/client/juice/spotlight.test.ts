import { expect, test } from 'vitest';
import { Spotlight } from '../../../client/juice/spotlight.ts';
import { field, stillScene } from '../../fixtures/still-track.ts';

function watch(count: number, viewer = {}) {
  const scene = stillScene(field(count), 300);
  const spotlight = new Spotlight();
  const namedAt = (seconds: number) => {
    spotlight.update(scene, viewer, seconds);
    return [...spotlight.named].map(({ id }) => id).sort((a, b) => a - b);
  };
  return { scene, spotlight, namedAt };
}

test('a big field names the viewer, their pick and the three leaders', () => {
  expect(watch(64, { badge: 'badge-7', pick: 20 }).namedAt(0)).toEqual([7, 20, 61, 62, 63]);
  expect(watch(64).namedAt(0)).toEqual([61, 62, 63]);
});

test('the last ten are all named', () => {
  const { scene, namedAt } = watch(11);
  expect(namedAt(0)).toHaveLength(3);
  scene.entities.delete(4);
  expect(namedAt(0)).toHaveLength(10);
});

test('a leader keeps its name for a while, unless it is knocked out', () => {
  const { scene, namedAt } = watch(64);
  namedAt(0);
  scene.entities.get(63)!.hp = 1;
  expect(namedAt(1)).toEqual([61, 62, 63]);
  expect(namedAt(4)).toEqual([60, 61, 62]);
  scene.entities.delete(61);
  expect(namedAt(4.1)).toEqual([59, 60, 62]);
});

test('the favourite is the viewer’s own ball, and their pick once that is out', () => {
  const { scene, spotlight, namedAt } = watch(64, { badge: 'badge-7', pick: 20 });
  namedAt(0);
  expect(spotlight.favourite?.id).toBe(7);
  scene.entities.delete(7);
  namedAt(0);
  expect(spotlight.favourite?.id).toBe(20);
});
