// Files with a true checksum, which only the readers' own checks stand between us and.
import { sha256 } from '@noble/hashes/sha2.js';
import * as fc from 'fast-check';
import { Packr } from 'msgpackr';
import { expect, test } from 'vitest';
import { parsePack } from '../../../shared/content/pack-file.ts';
import { withPack } from '../../../shared/engine/rules/catalog.ts';
import { InputError } from '../../../shared/input-error.ts';
import { playMatch } from '../../../shared/modes/match.ts';
import { houseFighters, specOf } from '../../../shared/modes/spec.ts';
import { replayOf } from '../../../shared/replay/record.ts';
import { readReplay, writeReplay } from '../../../shared/replay/replay-file.ts';
import { verifyReplay } from '../../../shared/replay/verify.ts';
import { writeEvent } from '../../../shared/track/events.ts';
import { pack, unpack } from '../../../shared/track/packing.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { readRecords } from '../../../shared/track/records.ts';
import { junk, spoiled } from '../../fixtures/junk.ts';
import { catalog, houseSpec } from '../../fixtures/matches.ts';
import { quickDuel } from '../../fixtures/quick-duels.ts';
import { writeRecords } from '../../fixtures/records.ts';

const duel = replayOf(playMatch(quickDuel(), 'hostile'), {});
const seeded = (numRuns: number) => ({ seed: 8, numRuns, endOnFailure: true });

function orRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

test('a spoiled track is refused at once, or else plays and seeks to its end', async () => {
  const events = readRecords(duel.track).records.filter(Array.isArray);
  const bytes = fc.tuple(fc.nat(duel.track.length - 1), fc.nat(255));
  const tracks = fc.oneof(
    spoiled(unpack(duel.track)).map(pack),
    // A spare field that is no number has an event spelled out, whatever else is in it.
    spoiled(events).map((all) =>
      writeRecords(
        9,
        all.map((event) => [event, ''].flat()),
      ),
    ),
    bytes.map(([at, byte]) => duel.track.with(at, byte)),
    junk.map(pack),
  );
  const fates = new Set();
  const property = fc.property(tracks, (track) => {
    const playhead = orRefused(() => Playhead.of(track));
    fates.add(playhead ? 'played' : 'refused');
    playhead?.advance(Infinity, () => {});
    playhead?.seek(playhead.end / 2);
  });
  await fc.assert(property, seeded(600));
  expect(fates.size).toBe(2);
});

const look = (fields: object) =>
  writeEvent({ kind: 'look', look: { kind: 'ball', radius: 9, ...fields } });
const spawn = (id: number) => writeEvent({ kind: 'spawn', id, look: 0, parent: -1 });
const times = (length: number, make) => Array.from({ length }, (_, i) => make(i));
const longText = 'x'.repeat(1000);

test.each([
  ['never ends', Number.MAX_SAFE_INTEGER, []],
  ['runs on past its end', 1, [-1e9, [99]]],
  ['has a billion walls', 1, [look({ kind: 'arena', sides: 1e9 })]],
  ['fills the scene', 1, [look({}), ...times(5000, spawn)]],
  ['breaks near its end', 999, [-998, 1, 77, 0, 0]],
  [
    'would be bookmarked in gigabytes',
    600_000,
    [...times(4000, () => look({ name: longText })), ...times(600_000, (i) => (i % 2 ? [99] : -1))],
  ],
])('a track that %s is refused', (_, endTick, records) => {
  const track = writeRecords(endTick, records);
  expect(() => Playhead.of(track)).toThrow(InputError);
});

test('a track made in the same way, but within bounds, plays', () => {
  const track = writeRecords(999, [
    look({ name: longText }),
    ...times(99, spawn),
    -998,
    1,
    77,
    0,
    0,
  ]);
  expect(Playhead.of(track).scene.entities.size).toBe(99);
});

test('a spoiled file is refused, or gets a verdict', async () => {
  const others = [houseSpec('sandbox', []), houseSpec('royale', ['sword', 'bow', 'grimoire'])];
  const files = fc.oneof(
    spoiled({ ...duel, track: undefined }),
    spoiled(duel.spec.fighters).map((fighters) => ({ ...duel, spec: { ...duel.spec, fighters } })),
    fc
      .constantFrom(...others)
      .chain(spoiled)
      .map((spec) => ({ ...duel, spec })),
    fc
      .constantFrom(
        'sandbox',
        'royale',
        'teams',
        'heptagon',
        'rally',
        'invasion',
        'run',
        'constructor',
      )
      .chain((mode) =>
        fc.record({
          mode: fc.constant(mode),
          options: fc.dictionary(
            fc.constantFrom('balls', 'seconds', 'sides', 'wave', 'teams', 'boss', 'target'),
            junk,
            { maxKeys: 2 },
          ),
        }),
      )
      .map((change) => ({ ...duel, spec: { ...duel.spec, ...change } })),
  );
  const property = fc.property(files, (file) => {
    const replay = orRefused(() => readReplay(writeReplay({ ...file, track: duel.track })));
    return !replay || verifyReplay(replay).reason.length > 0;
  });
  await fc.assert(property, seeded(Number(process.env.RUNS ?? 200)));
});

test('a small file cannot make the verifier play for an hour', () => {
  const spec = { ...houseSpec('sandbox', []), options: { balls: 64, seconds: 3600 } };
  expect(verifyReplay({ ...duel, spec })).toEqual({
    ok: false,
    reason: 'the seed gives another track',
  });
});

test('a file that refers to itself, and so unfolds without end, is refused', () => {
  let bomb = [];
  for (let i = 0; i < 60; i++) bomb = [bomb, bomb];
  const body = new Packr({ structuredClone: true }).pack({ ...duel, spec: { ...duel.spec, bomb } });
  const contents = Buffer.concat([writeReplay(duel).subarray(0, 5), body]);
  const file = Buffer.concat([contents, sha256(contents).subarray(0, 4)]);
  expect(() => readReplay(file)).toThrow('does not hold a match');
});

test('a spoiled pack is refused, or its weapon fights a duel to the end', async () => {
  const selfContained = catalog.weapons.filter(({ id }) =>
    ['sword', 'bow', 'grimoire'].includes(id),
  );
  const weapons = fc.constantFrom(...selfContained).chain(spoiled);
  let fought = 0;
  const property = fc.property(weapons, (weapon) => {
    const text = JSON.stringify({ weapons: [{ ...weapon, id: 'spoiled' }] }, (_, value) =>
      typeof value === 'bigint' ? Number(value) : value,
    );
    const pack = orRefused(() => parsePack(text, 'spoiled.yaml', { base: catalog }));
    if (!pack) return;
    const content = withPack(catalog, pack);
    playMatch(specOf(content, 'duel', houseFighters(content, ['spoiled', 'sword'])), 'a', {
      record: false,
    });
    fought++;
  });
  await fc.assert(property, seeded(Number(process.env.RUNS ?? 150)));
  expect(fought).toBeGreaterThan(0);
});
