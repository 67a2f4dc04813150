// A YAML list of the videos to make. docs/video.md describes it.
import { dirname, resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { z } from 'zod';
import { LONGEST } from '../../shared/api/clip.ts';
import { explain, type Path, type Problem, WORDING } from '../../shared/content/wording.ts';
import { FileError, readYamlFile } from '../../shared/content/yaml-file.ts';
import { MOST_MARBLES } from '../../shared/engine/limits.ts';
import type { Content } from '../../shared/engine/rules/content.ts';
import { InputError } from '../../shared/input-error.ts';
import { optionsSchema, houseFighters } from '../../shared/modes/spec.ts';
import type { PictureFiles } from '../content/picture-files.ts';
import { hashOf } from '../ids.ts';
import { type Costume, costumeFrom, type MatchRequest } from './match-request.ts';

const MOST_SEEDS = 100_000;
/** Numbered marbles fill their fields, and not fighters that the seed draws. */
const MARBLE_MODES = new Set(['race', 'heptagon']);

/** YAML takes a name such as 2049 for a number. */
const text = (longest: number) =>
  z
    .preprocess(
      (value) => (typeof value === 'number' ? String(value) : value),
      z
        .string()
        .trim()
        .max(longest)
        .refine((typed) => !typed.includes('\0'), 'has a null character in it'),
    )
    .optional();
const word = <const T extends string>(...words: [T, ...T[]]) =>
  z
    .preprocess(
      (value) => (typeof value === 'string' ? value.trim().toLowerCase() : value),
      z.enum(words),
    )
    .optional();

const fighter = z.preprocess(
  (value) => (typeof value === 'string' ? { weapon: value } : value),
  z.strictObject({ weapon: text(400), name: text(200), face: text(400), colour: text(20) }),
);

const matchup = z.strictObject({
  title: text(LONGEST.title),
  handle: text(LONGEST.handle),
  shape: word('wide', 'upright'),
  size: z
    .preprocess(
      (value) => (typeof value === 'string' ? Number(value.replace(/p$/i, '')) : value),
      z.literal([720, 1080]),
    )
    .optional(),
  music: z.boolean().optional(),
  from: z.number().min(0).optional(),
  to: z.number().positive().optional(),
  file: text(100),
  replay: text(400),
  mode: text(20),
  fighters: z
    .preprocess(
      (value) => (typeof value === 'string' ? value.split(',') : value),
      z.array(fighter).min(1),
    )
    .optional(),
  balls: z.int().min(1).max(MOST_MARBLES).optional(),
  set: optionsSchema.optional(),
  seed: text(200),
  count: z.int().min(1).max(MOST_SEEDS).optional(),
});
type Written = z.output<typeof matchup>;

export type Look = Pick<Written, 'title' | 'handle' | 'shape' | 'size' | 'music' | 'from' | 'to'>;
export interface Search extends MatchRequest {
  seed: string;
  count: number;
}

export interface Matchup {
  look: Look;
  file: string | undefined;
  /** The path of a replay, or else a match to play. */
  source: string | Search;
}

const PLAYING = ['mode', 'fighters', 'balls', 'set', 'seed', 'count'] as const;

/**
 * All of a file's matchups, or a FileError. Paths in it start from its own folder. `check` may
 * throw an InputError, which is then reported on that matchup's line.
 */
export async function readMatchups<Checked>(
  { name, bytes }: { name: string; bytes: Uint8Array },
  { catalog, pictures }: { catalog: Content; pictures: PictureFiles },
  check: (matchup: Matchup) => Promise<Checked>,
): Promise<Checked[]> {
  const { data, locate, cutShort } = readYamlFile(
    legacyHookDecode(bytes),
    name,
    'list of matchups',
  );
  const cuts = cutShort();
  if (cuts.length > 0) throw new FileError(name, cuts);
  const parsed = z.array(matchup).min(1).safeParse(data, WORDING);
  if (!parsed.success) throw new FileError(name, locate(explain(parsed.error.issues, [])));

  const beside = (path: string) => resolve(dirname(name), path.replaceAll('\\', '/'));
  async function at<T>(path: Path, work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new FileError(name, locate([{ path, message: error.message } satisfies Problem]));
    }
  }

  const checked: Checked[] = [];
  const earlier: string[] = [];
  /** It depends only on this entry and on identical earlier ones, so that editing one leaves the others' fights as they are. */
  function seedFor(match: unknown): string {
    const seed = `match ${hashOf(JSON.stringify(match)).slice(0, 6)}`;
    const repeats = earlier.filter((other) => other === seed).length;
    earlier.push(seed);
    return repeats > 0 ? `${seed} ${repeats + 1}` : seed;
  }
  for (const [index, written] of parsed.data.entries()) {
    const { file, replay, mode, fighters, balls, set, seed, count = 1, ...look } = written;
    const kind = mode?.toLowerCase() ?? ((balls ?? fighters?.length ?? 2) > 2 ? 'royale' : 'duel');
    // A marble has no weapon, so a bare word is its name.
    const cast = fighters?.map(({ weapon, ...rest }) =>
      kind === 'race' ? { name: weapon, ...rest } : { weapon, ...rest },
    );
    const costumes: Costume[] = [];
    for (const [i, typed] of (cast ?? []).entries())
      costumes.push(
        await at([index, 'fighters', i], () => {
          if ('weapon' in typed && typed.weapon) houseFighters(catalog, [typed.weapon]);
          return costumeFrom(typed, (path) => pictures.read(beside(path)));
        }),
      );
    if (cast && balls !== undefined && balls < cast.length) {
      const message = `is ${balls}, but there are ${cast.length} fighters`;
      throw new FileError(name, locate([{ path: [index, 'balls'], message }]));
    }
    const weapons = cast?.map((each) => ('weapon' in each && each.weapon) || '');
    const length = (MARBLE_MODES.has(kind) ? undefined : balls) ?? weapons?.length ?? 0;
    const search: Search = {
      mode: kind,
      fighters: weapons && Array.from({ length }, (_, i) => weapons[i] ?? ''),
      costumes,
      balls,
      set,
      count,
      seed: seed ?? look.title ?? seedFor([kind, weapons, balls, replay]),
    };
    const one = await at([index], () => {
      const needless = replay && PLAYING.find((field) => field in written);
      if (needless)
        throw new InputError(`a replay has been played already, so it takes no ${needless}`);
      return check({ look, file, source: replay ? beside(replay) : search });
    });
    checked.push(one);
  }
  return checked;
}
