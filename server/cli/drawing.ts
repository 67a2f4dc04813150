import { resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../../shared/input-error.ts';
import { drawLayouts } from '../../shared/modes/casting.ts';
import { playMatch } from '../../shared/modes/match.ts';
import { entrantsIn, marblesFor } from '../../shared/modes/race/draw.ts';
import {
  afterRace,
  drawLots,
  isOver,
  nextRace,
  nextSeed,
  winnersOf,
  roundName,
} from '../../shared/modes/race/heats.ts';
import { MAX_PASTE_LENGTH, readNameList } from '../../shared/name-list/readings.ts';
import { replayOf } from '../../shared/replay/record.ts';
import { writeReplay } from '../../shared/replay/replay-file.ts';
import { loadCatalogWith } from '../content/pack-on-disk.ts';
import { readNamedFile, writeNamedFile } from '../files.ts';
import { checkDestinations } from './destinations.ts';
import { plain, print, showProgress } from './output.ts';

export interface DrawOptions {
  seed: string;
  winners: number;
  last?: boolean;
  course?: string;
  reading?: string;
  out?: string;
  pack?: string;
  json?: boolean;
}

const MOST_BYTES_A_CHARACTER = 5;

async function namesIn(file: string, reading: string | undefined): Promise<string[]> {
  const bytes = await readNamedFile(file, MAX_PASTE_LENGTH * MOST_BYTES_A_CHARACTER);
  const text = legacyHookDecode(bytes, 'utf-8');
  if (text.includes('\u{fffd}')) throw new InputError(`${file}: not UTF-8 text; save it as UTF-8`);
  if (text.trim() === '') throw new InputError(`${file} has no names in it`);
  const { names, leftOut } = readNameList(text, reading, '--reading');
  if (leftOut.length > 0) console.error(plain(`Left out: ${leftOut.join('; ')}.`));
  return names;
}

export async function runDraw(file: string, given: DrawOptions): Promise<void> {
  const { seed, winners, last, course, out } = given;
  checkDestinations([out], given.pack);
  if (out !== undefined && resolve(out) === resolve(file))
    throw new InputError(`${out} is the list being read; name another file to write`);
  const entrants = entrantsIn(await namesIn(file, given.reading));
  const marbles = marblesFor(entrants, winners);
  const catalog = await loadCatalogWith(given.pack);
  const options = { winners, ...(last && { wins: 'last' }), ...(course && { course }) };

  let heats = drawLots(marbles, catalog, drawLayouts(catalog, 'race', options, seed), seed);
  while (!isOver(heats)) {
    showProgress(roundName(heats) ?? '');
    const spec = nextRace(heats);
    const record = out !== undefined && !spec.options.heat;
    const match = playMatch(spec, nextSeed(heats, seed), { record });
    if (record) await writeNamedFile(out, writeReplay(replayOf(match)));
    heats = afterRace(heats, match.result.placings ?? []);
  }
  showProgress('');

  const names = winnersOf(heats).map(({ name }) => name);
  await print(
    given.json
      ? JSON.stringify({ entrants: entrants.map(({ name }) => name), winners: names })
      : names.map((name, place) => plain(`${place + 1}. ${name}`)).join('\n'),
  );
}
