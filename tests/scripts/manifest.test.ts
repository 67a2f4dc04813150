import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };

test('planck and Colyseus are pinned, since an installed copy has no lock file', () => {
  const versions = Object.entries({ ...manifest.dependencies, ...manifest.devDependencies })
    .filter(([name]) => /^(planck$|@colyseus\/)/.test(name))
    .map(([, version]) => version);
  expect(versions).toEqual(Array(7).fill(expect.stringMatching(/^\d+\.\d+\.\d+$/)));
});
