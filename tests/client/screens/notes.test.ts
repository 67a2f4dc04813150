import { expect, onTestFinished, test, vi } from 'vitest';
import { noteOn, takeNote } from '../../../client/screens/verify/notes.ts';

test('notes keep what was seen first, of the last 200 matches, and leave no listener behind', () => {
  const items = new Map();
  const listen = vi.fn();
  onTestFinished(() => vi.unstubAllGlobals());
  vi.stubGlobal('addEventListener', listen);
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
  });
  for (let match = 0; match <= 200; match++) takeNote(`m${match}`, { commitment: 'first' });
  takeNote('m1', { commitment: 'second', root: 'root' });
  expect([noteOn('m0'), noteOn('m1')]).toEqual([{}, { commitment: 'first', root: 'root' }]);
  expect(listen).not.toHaveBeenCalled();
});
