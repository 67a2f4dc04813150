import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GoodCopies } from '../../../server/content/good-copies.ts';
import { PackLoader } from '../../../server/content/pack-loader.ts';
import { inspectPackIn } from '../../../server/content/pack-on-disk.ts';
import { PictureFiles } from '../../../server/content/picture-files.ts';
import { parsePack } from '../../../shared/content/pack-file.ts';
import { splitEmoji } from '../../../shared/emoji.ts';
import { pictureIdsIn } from '../../../shared/pictures.ts';
import { readReplay } from '../../../shared/replay/replay-file.ts';
import { verifyReplay } from '../../../shared/replay/verify.ts';
import { hostedServer } from '../../fixtures/hosted-server.ts';
import { catalog, weaponWith } from '../../fixtures/matches.ts';
import { lookAt, savePicture } from '../../fixtures/pictures.ts';
import { tempFolder } from '../../fixtures/temp-folder.ts';
import { PATIENTLY } from '../../fixtures/viewer.ts';

const packWith = (face: string) =>
  JSON.stringify({ weapons: [weaponWith('pet', { face })] }, null, 1);

function inspect(folder: string, face: string, pictures?: PictureFiles) {
  writeFileSync(join(folder, 'pack.yaml'), packWith(face));
  return inspectPackIn(join(folder, 'pack.yaml'), catalog, pictures);
}

test("a pack's photograph is made small and round, under a key that counts as one emoji", async () => {
  const folder = tempFolder();
  mkdirSync(join(folder, 'art'));
  savePicture(folder, 'art/Cat.PNG');
  const pictures = new PictureFiles();
  const [{ face }] = (await inspect(folder, 'art\\Cat.PNG', pictures)).pack.weapons;
  expect(splitEmoji(`a${face}b`)).toEqual(['a', face, 'b']);
  const [picture] = pictures.shownBy({ face });
  const { pixels, ...size } = await lookAt(picture.bytes);
  expect(size).toEqual({ width: 192, height: 192 });
  expect(pixels / 192 ** 2).toBeCloseTo(Math.PI / 4, 1);
  expect(parsePack(packWith('cat.png'), 'in-a-browser.yaml').weapons[0].face).toBe('🖼');
});

test.each([
  ['none.png', 'no such file'],
  ['../up.png', "must be in the pack's folder"],
  ['/etc/a.png', "must be in the pack's folder"],
  ['a\0.png', 'null character'],
  ['text.png', 'not a PNG or WebP picture'],
  ['heavy.png', 'larger than 2 MB'],
  ['wide.png', '2049 × 10 pixels'],
  ['half.png', 'truncated or damaged'],
  ['half.webp', 'truncated or damaged'],
])('the picture %j is refused on its line', async (name, cause) => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'text.png'), '<svg xmlns="http://www.w3.org/2000/svg"/>');
  writeFileSync(join(folder, 'heavy.png'), Buffer.alloc(2_000_001));
  savePicture(folder, 'wide.png', { width: 2049, height: 10 });
  for (const file of ['half.png', 'half.webp'].map((each) => savePicture(folder, each)))
    writeFileSync(file, readFileSync(file).subarray(0, -30));
  await expect(inspect(folder, name)).rejects.toThrow(
    new RegExp(`pack.yaml:7: weapons\\[0\\].face: .*${cause}`),
  );
});

test('a staged face outlasts its file: on the page, in the replay and in the preview', async () => {
  const { host, ask, url, dataDir, restart, join: watch } = await hostedServer();
  const file = savePicture(join(dataDir, 'packs'), 'cat.png');
  const stage = (first: object) =>
    host('POST', '/rooms/main/stage', {
      entry: { mode: 'duel', health: 1 },
      cast: [first, { name: 'Dog' }],
    });
  expect(await stage({ face: '../packs/cat.png' })).toMatchObject({ status: 400 });
  expect(await stage({ name: 'Tabby', face: 'cat.png', colour: 'green' })).toMatchObject({
    status: 200,
  });
  rmSync(file);
  await restart();
  await watch();
  await host('PATCH', '/rooms/main', { paused: false });
  const found = async () => (await ask('GET', 'api/matches?entrant=tabby&sort=drama')).matches[0];
  await expect.poll(found, PATIENTLY).toBeDefined();

  const { id, lineup, drama } = await found();
  expect([lineup.map(({ colour }) => colour), drama]).toEqual([
    ['green', 'red'],
    expect.any(Number),
  ]);
  const bytesAt = async (path: string) => (await fetch(url + path)).bytes();
  const replay = readReplay(await bytesAt(`api/matches/${id}/replay`));
  const [picture] = pictureIdsIn(lineup[0].fighters[0].emoji);
  expect(verifyReplay(replay).ok).toBe(true);
  expect([...replay.pictures[0].bytes]).toEqual([
    ...(await bytesAt(`api/content/pictures/${picture}`)),
  ]);
  const preview = await lookAt(await bytesAt(`api/matches/${id}/preview.png`));
  expect(preview).toEqual({
    width: 1200,
    height: 630,
    pixels: expect.toSatisfy((count) => count > 30_000),
  });
});

test('a pack whose picture goes missing stays in play over a restart', async () => {
  const folder = tempFolder();
  const copies = new GoodCopies(tempFolder());
  async function picturesAtStart() {
    await using packs = new PackLoader(folder, catalog, { info() {}, warn() {} }, copies);
    await packs.catalog();
    return packs.pictures;
  }
  writeFileSync(join(folder, 'pack.yaml'), packWith('dog.png'));
  const picture = savePicture(folder, 'dog.png');
  const before = await picturesAtStart();
  rmSync(picture);
  expect([before.length, await picturesAtStart()]).toEqual([1, before]);
});
