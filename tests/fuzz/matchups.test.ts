import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { filmingOf } from '../../server/cli/filmed-matches.ts';
import { readMatchups } from '../../server/cli/matchups.ts';
import { PictureFiles } from '../../server/content/picture-files.ts';
import { readNamedFile } from '../../server/files.ts';
import { spoiled } from '../fixtures/junk.ts';
import { catalog } from '../fixtures/matches.ts';
import { savePicture } from '../fixtures/pictures.ts';
import { tempFolder } from '../fixtures/temp-folder.ts';
import { mistyped, unlessRefused } from '../fixtures/typing.ts';

const LISTS = [
  `- title: Cat or dog?
  count: 5
  fighters:
    - { weapon: sword, name: Cat, face: cat.png, colour: orange }
    - { weapon: bow, name: Dog, face: 🐶 }`,
  '- { mode: royale, balls: 4, fighters: [sword], set: { sides: 6, spin: 10 }, size: 720p }',
  '- { mode: tournament, balls: 4, shape: wide, seed: cup }',
  '- { mode: race, fighters: "Ann, Bo", balls: 3, set: { winners: 2, wins: last } }',
  '- &moon { fighters: [hammer, dagger], set: { arena: moon } }\n- { <<: *moon, file: again }',
  '- { mode: sandbox, balls: 3, set: { seconds: 5 } }',
  '- { replay: cat.png, from: 1, to: 5, music: false }',
];

/** Checks each as `render` does, short of opening a replay. */
const reader =
  (folder: string, pictures = new PictureFiles()) =>
  (bytes: Uint8Array) =>
    readMatchups(
      { name: join(folder, 'list.yaml'), bytes },
      { catalog, pictures },
      async ({ source }) =>
        typeof source === 'string' ? readNamedFile(source, 1e6) : filmingOf(catalog, source),
    );

test.for([
  ['- { fighters: [sword], balls: 2000000000 }', 'list.yaml:1: balls: may be 256 at most'],
  ['- { replay: "a\\0" }', 'list.yaml:1: replay: has a null character in it'],
  ['- { "a\\Lb": 1 }', 'list.yaml:1: a b: unknown field "a b"'],
])('%s is refused', async ([list, why]) => {
  await expect(reader(tempFolder())(Buffer.from(list))).rejects.toThrow(why);
});

test('any file of matchups can be set up, or is refused in a line', async () => {
  const folder = tempFolder();
  savePicture(folder, 'cat.png');
  const read = reader(folder);
  for (const list of LISTS) await read(Buffer.from(list));

  const withJunk = LISTS.map((list) =>
    spoiled(parse(list, { merge: true })).map((data) => stringify(data)),
  );
  const files = fc.oneof(
    {
      weight: 8,
      arbitrary: fc.oneof(mistyped(LISTS), fc.oneof(...withJunk)).map((text) => Buffer.from(text)),
    },
    fc.uint8Array(),
  );
  const reads = fc.property(files, async (bytes) => {
    expect(await unlessRefused(() => read(bytes))).not.toEqual([]);
  });
  await fc.assert(reads, { seed: 1, numRuns: 500 });
});
