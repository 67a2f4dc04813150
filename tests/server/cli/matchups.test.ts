import { expect, test } from 'vitest';
import { filmingOf } from '../../../server/cli/filmed-matches.ts';
import { requestedSpec } from '../../../server/cli/match-request.ts';
import { play } from '../../../server/cli/match-worker.ts';
import { readMatchups } from '../../../server/cli/matchups.ts';
import { PictureFiles } from '../../../server/content/picture-files.ts';
import { catalog } from '../../fixtures/matches.ts';

const searchesIn = (...entries: object[]) =>
  readMatchups(
    { name: 'list.yaml', bytes: Buffer.from(JSON.stringify(entries)) },
    { catalog, pictures: new PictureFiles() },
    async ({ source }) => source,
  );

test('an untitled entry keeps its seed whatever comes before it, and twins differ', async () => {
  const [bows, hammers] = [{ fighters: ['sword', 'bow'] }, { fighters: ['hammer', 'dagger'] }];
  const seeds = (await searchesIn(bows, hammers, hammers)).map(({ seed }) => seed);
  expect(new Set(seeds).size).toBe(3);
  expect((await searchesIn(hammers))[0].seed).toBe(seeds[1]);
});

test('a race is filled with numbered marbles, and takes more names than a fight does', async () => {
  const names = Array.from({ length: 100 }, (_, i) => `Name ${i}`);
  const searches = await searchesIn(
    { mode: 'race', fighters: ['Ann', 'Bob'], balls: 100 },
    { mode: 'race', fighters: names },
  );
  const [few, many] = searches.map((search) => requestedSpec(catalog, search, 'seed'));
  expect([few.fighters.map(({ name }) => name), few.options.balls]).toEqual([['Ann', 'Bob'], 100]);
  expect(many.fighters.map(({ name }) => name)).toEqual(names);
});

test('a video is not named after a fighter whom the search may change', async () => {
  const searches = await searchesIn(
    { fighters: ['sword', { face: '🐶' }], count: 9 },
    { fighters: ['sword', { name: 'Dog' }], count: 9 },
  );
  expect(searches.map((search) => filmingOf(catalog, search).name)).toEqual([
    'duel',
    'Sword v Dog',
  ]);
});

test.for([{ mode: 'invasion', fighters: ['sword', 'bow'] }, { mode: 'hero' }, { mode: 'targets' }])(
  '$mode is told with no rivals, score or comeback that it does not have',
  (request) => {
    const spec = requestedSpec(catalog, request, 'told');
    const { words, facts } = play({ spec, seed: 'told', pictures: [] });
    expect(words).not.toMatch(/ v |–/);
    expect(facts).toMatchObject({ highlights: [], placings: [facts.winner, 1 - facts.winner] });
  },
);
