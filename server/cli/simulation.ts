import { globSync } from 'node:fs';
import { join } from 'node:path';
import { fileNameFor } from '../../shared/file-name.ts';
import { InputError } from '../../shared/input-error.ts';
import { Match } from '../../shared/modes/match.ts';
import { loadCatalogWith } from '../content/pack-on-disk.ts';
import { PictureFiles } from '../content/picture-files.ts';
import { makeNamedFolder, writeNamedFile } from '../files.ts';
import { checkDestinations } from './destinations.ts';
import { MatchPool } from './match-pool.ts';
import { type Costume, costumeFrom, type MatchRequest, requestedSpec } from './match-request.ts';
import type { Played } from './match-worker.ts';
import { plain, print, showProgress } from './output.ts';

export interface SimulateOptions extends MatchRequest {
  seed: string;
  count: number;
  best?: number;
  names?: string[];
  faces?: string[];
  colours?: string[];
  out?: string;
  pack?: string;
  json?: boolean;
}

async function costumesIn(options: SimulateOptions, pictures: PictureFiles): Promise<Costume[]> {
  const { names = [], faces = [], colours = [] } = options;
  const costumes: Costume[] = [];
  for (let i = 0; i < Math.max(names.length, faces.length, colours.length); i++) {
    const typed = { name: names[i], face: faces[i], colour: colours[i] };
    costumes.push(await costumeFrom(typed, (file) => pictures.read(file)));
  }
  return costumes;
}

export async function runSimulation(options: SimulateOptions): Promise<void> {
  const { seed, count, best, out, json } = options;
  if (best === undefined && out !== undefined && count > 1)
    throw new InputError('--out saves one replay, so it takes no --count above 1 without --best');
  if (best !== undefined && best > count)
    throw new InputError(`--best is ${best}, but --count plays only ${count}`);
  const folder = best === undefined || (best === 1 && out?.endsWith('.replay')) ? undefined : out;
  if (folder === undefined) checkDestinations([out], options.pack);
  else if (globSync('[0-9]*-*.replay', { cwd: folder }).length > 0)
    throw new InputError(
      `${folder} holds the best of another search; remove those, or name another folder`,
    );
  const pictures = new PictureFiles();
  const catalog = await loadCatalogWith(options.pack, pictures);
  const request = { ...options, costumes: await costumesIn(options, pictures) };
  const seeds = { seed, count, specFor: (each: string) => requestedSpec(catalog, request, each) };
  // A refusal would lose its class on the way back from a thread.
  if (count > 1) new Match(seeds.specFor(seed), seed, { record: false });

  async function report(
    { file: bytes, facts, words }: Played,
    file: string | undefined,
  ): Promise<void> {
    if (file !== undefined) await writeNamedFile(file, bytes);
    const saved = best === undefined ? undefined : file;
    const line = `${facts.seed}: ${words} (hash ${facts.hash}, ${facts.bytes} bytes)`;
    const ranked =
      best === undefined ? line : `${line}, drama ${facts.drama}${saved ? `: ${saved}` : ''}`;
    showProgress('');
    await print(json ? JSON.stringify({ ...facts, file: saved }) : plain(ranked));
  }

  await using pool = new MatchPool(pictures);
  if (best === undefined) {
    let done = 0;
    for await (const played of pool.playAll(seeds)) {
      await report(played, out);
      if (++done < count) showProgress(`${done} of ${count} played`);
    }
    return;
  }
  if (folder !== undefined) await makeNamedFolder(folder);
  for (const [rank, played] of (await pool.playBest(seeds, best)).entries()) {
    const name = `${String(rank + 1).padStart(String(best).length, '0')}-${fileNameFor(played.facts.seed)}.replay`;
    await report(played, folder === undefined ? out : join(folder, name));
  }
}
