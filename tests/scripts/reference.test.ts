import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { z } from 'zod';
import { GENERATED } from '../../scripts/reference/generated.ts';
import { loadCatalog } from '../../server/content/catalog.ts';
import { packagePath } from '../../server/package-path.ts';
import { EXAMPLE_PACK } from '../fixtures/example-pack.ts';

const committed = (file: string) => readFileSync(packagePath(file), 'utf8');

test.each(Object.entries(GENERATED))('%s is current', (file, make) => {
  expect(committed(file), 'run: npm run reference').toBe(make());
});

test('the published schema takes real packs, and turns down a misspelt one', () => {
  const schema = z.fromJSONSchema(JSON.parse(committed('assets/pack.schema.json')));
  expect(schema.safeParse(parse(EXAMPLE_PACK)).error).toBeUndefined();
  expect(schema.safeParse(loadCatalog()).error).toBeUndefined();
  expect(schema.safeParse(parse(EXAMPLE_PACK.replace('touch', 'tuoch'))).success).toBe(false);
});
