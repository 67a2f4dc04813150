import { expect, test } from 'vitest';
import { nameFor } from '../../../server/guests/names.ts';
import { tidyName } from '../../../shared/names.ts';

test('a generated name is one that a guest could have chosen', () => {
  const names = Array.from({ length: 200 }, (_, i) => nameFor(`guest ${i}`));
  expect(names.map(tidyName)).toEqual(names);
  expect(new Set(names).size).toBeGreaterThan(195);
});
