import { statSync, writeFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pictureKey } from '../../shared/pictures.ts';
import { readReplay } from '../../shared/replay/replay-file.ts';
import { lineupIn } from '../../shared/replay/track-lineup.ts';
import { verifyReplay } from '../../shared/replay/verify.ts';
import { Playhead } from '../../shared/track/playhead.ts';
import { arena, arenaJson, expectRefusal } from '../fixtures/built-command.ts';
import { savePicture } from '../fixtures/pictures.ts';
import { tempFolder } from '../fixtures/temp-folder.ts';

const simulate = (options: string, ...more: string[]) => [
  'simulate',
  ...options.split(' '),
  ...more,
];

const PACK = `
weapons:
  - id: epee
    name: Épée
    emoji: 🤺
    face: 😎
    grows: { stat: damage, label: Damage }
    stats: { reach: 30, damage: 50 }
    rules:
      - when: touch
        do:
          - damage: damage
`;

function savedPack(contents: string | Buffer) {
  const file = join(tempFolder(), 'pack.yaml');
  writeFileSync(file, contents);
  return file;
}

test('a duel reports its result and the size of the replay that it saves', async () => {
  const file = join(tempFolder(), 'duel.replay');
  const lines = await arenaJson(simulate('--mode duel --fighters sword,bow --seed a --out', file));
  expect(lines).toEqual([
    {
      seed: 'a',
      winner: expect.toBeOneOf([0, 1, null]),
      seconds: expect.any(Number),
      hash: expect.stringMatching(/^[\da-f]+$/),
      bytes: statSync(file).size,
      placings: [lines[0].winner, 1 - lines[0].winner],
      health: [0, 0].with(
        lines[0].winner,
        expect.toSatisfy((left) => left > 0),
      ),
      leadChanges: expect.any(Number),
      highlights: expect.any(Array),
      drama: expect.any(Number),
    },
  ]);
  expect(await arenaJson(simulate('--mode Duel --seed a --fighters', 'SWORD, Bow'))).toEqual(lines);
});

test('with --count, the seed on each line gives that match alone', async () => {
  const lines = await arenaJson(simulate('--mode duel --seed many --count 3'));
  expect(new Set(lines.map(({ hash }) => hash)).size).toBe(3);
  for (const line of lines) {
    expect(await arenaJson(simulate('--mode duel --seed', line.seed))).toEqual([line]);
  }
});

test('--best saves and prints those of all the matches that have the most drama', async () => {
  const folder = join(tempFolder(), 'best');
  const search = '--mode duel --set health=30 --seed a/b --count 25';
  const all = await arenaJson(simulate(search));
  const best = await arenaJson(simulate(`${search} --best 2 --out`, folder));
  expect(best).toMatchObject(all.toSorted((a, b) => b.drama - a.drama).slice(0, 2));
  expect(readdirSync(folder).map((name) => join(folder, name))).toEqual(
    best.map(({ file }) => file),
  );
  expect(readReplay(readFileSync(best[0].file)).result.hash).toBe(best[0].hash);
});

test('dressed fighters fight as they would undressed, and the replay carries their picture', async () => {
  const folder = tempFolder();
  const file = join(folder, 'pets.replay');
  const duel = '--mode duel --fighters sword,bow --seed a';
  const faces = `🐱,${savePicture(folder, 'dog.webp')}`;
  const [dressed] = await arenaJson(
    simulate(`${duel} --names Cat,Cat --colours RED --faces`, faces, '--out', file),
  );
  expect(await arenaJson(simulate(duel))).toMatchObject([{ hash: dressed.hash }]);
  const replay = readReplay(readFileSync(file));
  expect(lineupIn(Playhead.of(replay.track).scene)).toMatchObject([
    { name: 'Cat', colour: 'red', fighters: [{ emoji: '🐱' }] },
    { name: 'Cat 2', colour: 'blue', fighters: [{ emoji: pictureKey(replay.pictures[0].id) }] },
  ]);
  expect(verifyReplay(replay).ok).toBe(true);
  replay.pictures[0].bytes[40] ^= 1;
  expect(verifyReplay(replay).reason).toBe('a picture in it has been swapped for another');
});

test('dressing one fighter leaves a royale as it was', async () => {
  const [{ hash }] = await arenaJson(simulate('--mode royale --seed a'));
  expect(await arenaJson(simulate('--mode royale --seed a --names Cat'))).toMatchObject([{ hash }]);
});

test('--best does not mix its files with those of an earlier search', async () => {
  const file = join(tempFolder(), '1-old.replay');
  await arena(simulate('--mode duel --seed a --count 2 --best 1 --out', file));
  expect(readReplay(readFileSync(file)).spec.mode).toBe('duel');
  const again = simulate('--mode duel --seed a --count 2 --best 2 --out', join(file, '..'));
  await expectRefusal(again, 'holds the best of another search');
});

test('without --json it tells the result in words', async () => {
  const { stdout } = await arena(simulate('--mode sandbox --seconds 2 --seed calm'));
  expect(stdout).toMatch(/^calm: no winner after 2\.0 s/);
});

test.each([
  ['--mode duel --fighters swrod,bow', 'unknown weapon "swrod"; did you mean "sword"?'],
  ['--mode dual', 'unknown mode "dual"'],
  ['--mode run', 'played only in rooms'],
  ['--mode duel --fighters sword,', 'takes 2 fighters, not 1'],
  ['--mode duel --out --json', "'--out <path>' argument missing"],
  ['--mode duel --fighters sword,bow --balls 3', '--balls is 3, but --fighters names 2'],
  ['--mode duel --seconds 10', 'takes no --seconds'],
  ['--mode duel --set health=0', 'health: must be a whole number from 1 to 10000'],
  ['--mode sandbox --balls 65', 'from 1 to 64'],
  ['--mode royale --balls 1e12', '64 fighters at most'],
  ['--mode duel --best 2', '--count plays only 1'],
  ['--mode duel --names a,b,c', '3 fighters are dressed, but the match has 2'],
  ['--mode teams --colours red', "wear their team's colour"],
  ['--mode duel --colours red,red', 'Two fighters are red'],
  ['--mode duel --faces cat', 'neither one emoji'],
  ['--mode duel --count 1.5', 'whole number'],
  ['--mode duel --count 2 --out two.replay', '--out saves one replay'],
  ['--mode duel --out no/such/folder.replay', 'cannot write no/such/folder.replay'],
])('%s is refused', (options, cause) => expectRefusal(simulate(`${options} --seed a`), cause));

test('a weapon from a pack fights, and its replay verifies without the pack', async () => {
  const file = join(tempFolder(), 'epee.replay');
  await arenaJson(
    simulate('--mode duel --fighters epee,sword --seed a --out', file, '--pack', savedPack(PACK)),
  );
  expect(await arenaJson(['replay', 'verify', file])).toMatchObject([{ ok: true }]);
});

test.each([
  ['UTF-8', PACK],
  ['UTF-8 with a mark and CRLF', `\uFEFF${PACK.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${PACK}`, 'utf16le')],
])('content list shows a pack saved as %s beside the built-in content', async (_, contents) => {
  const [listing] = await arenaJson(['content', 'list', '--pack', savedPack(contents)]);
  expect(Object.keys(listing)).toEqual([
    'weapons',
    'items',
    'statuses',
    'cards',
    'arenas',
    'courses',
  ]);
  expect(listing.weapons).toContainEqual({
    id: 'epee',
    name: 'Épée',
    text: expect.stringContaining('50'),
  });
  expect(listing.weapons.map(({ id }) => id)).toContain('sword');
});

test.each([
  ['in a legacy encoding', Buffer.from('# épée', 'latin1'), 'save it as UTF-8'],
  ['with a mistake', PACK.replace('touch', 'tuoch'), 'pack.yaml:10'],
  ['past the limit', '#'.repeat(2_000_000), 'larger than 1 MB'],
])('a pack %s is refused', (_, contents, cause) =>
  expectRefusal(['content', 'list', '--pack', savedPack(contents)], cause),
);
