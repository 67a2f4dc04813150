import { dirname, join, relative, sep } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { stringify } from 'yaml';
import { LEAVES_FOLDER } from '../../shared/content/pack-pictures.ts';
import {
  type Content,
  contentFrom,
  entriesIn,
  type Weapon,
} from '../../shared/engine/rules/content.ts';
import { InputError } from '../../shared/input-error.ts';
import { royale, TUNED_FIELDS } from '../../shared/modes/royale/royale.ts';
import { League } from '../balance/league.ts';
import { type Study, studyDuels, studyRoyales } from '../balance/studies.ts';
import { Tuner, TUNING_ROUNDS } from '../balance/tuner.ts';
import { loadCatalog } from '../content/catalog.ts';
import { loadCatalogWith } from '../content/pack-on-disk.ts';
import { PictureFiles } from '../content/picture-files.ts';
import { writeNamedFile } from '../files.ts';
import { checkDestinations } from './destinations.ts';
import { print, showProgress } from './output.ts';

export interface BalanceOptions {
  mode: 'duel' | 'royale';
  perPair?: number;
  balls?: number;
  matches?: number;
  seed: string;
  pack?: string;
  out?: string;
  tune?: string | true;
  json?: boolean;
}

export async function runBalance(options: BalanceOptions): Promise<void> {
  const { seed, pack, out, tune } = options;
  const proposalFile = tune === true ? join(dirname(out ?? '.'), 'tuned.yaml') : tune;
  const study = options.mode === 'royale' ? royaleStudy(options) : duelStudy(options);
  checkDestinations([out, proposalFile], pack);

  const builtIn = loadCatalog();
  const pictures = new PictureFiles();
  const catalog = await loadCatalogWith(pack, pictures);
  const picturePaths = proposalFile ? pathsFrom(proposalFile, pictures) : new Map<string, string>();
  const ids = catalog.weapons.map(({ id }) => id);
  const candidates = pack === undefined ? catalog : beyond(builtIn, catalog);
  const canMove = (weapon: Weapon) => Object.keys(study.knob.read(weapon)).length > 0;
  const tunable = tune ? candidates.weapons.filter(canMove).map(({ id }) => id) : [];
  if (tune && tunable.length === 0) {
    const lack = options.mode === 'duel' ? 'lists a stat under "tune"' : 'is new or changed';
    throw new InputError(`nothing to tune: no weapon in ${pack} ${lack}`);
  }

  const rounds = tune ? TUNING_ROUNDS : 0;
  const total = study.matches(catalog, ids) + rounds * study.matches(catalog, tunable);
  await using league = new League(progressTowards(total, `${options.mode}s`));
  const tuner = new Tuner(catalog, tunable, study.knob);
  for (let round = 1; round <= rounds; round++)
    tuner.adjust((await study.play(league, tuner.catalog, tunable, `${seed}/tune/${round}`)).edges);
  const findings = await study.play(league, tuner.catalog, ids, seed);
  showProgress('');

  const { changes } = tuner;
  if (proposalFile)
    await writeNamedFile(proposalFile, proposalOf(builtIn, tuner.catalog, picturePaths));
  if (out) await writeNamedFile(out, findings.report(changes));
  const lines = [
    ...findings.lines,
    ...changes.map(({ weapon, stat, from, to }) => `${weapon}: ${stat} ${from} → ${to}`),
    ...(proposalFile ? [`These figures are for the tuned weapons, saved in ${proposalFile}.`] : []),
  ];
  await print(options.json ? JSON.stringify({ ...findings.figures, changes }) : lines.join('\n'));
}

function duelStudy({ perPair, balls, matches }: BalanceOptions): Study {
  if (balls !== undefined || matches !== undefined)
    throw new InputError('--balls and --matches go with --mode royale');
  if (perPair === undefined) throw new InputError('give --per-pair, the duels for each pairing');
  return studyDuels(perPair);
}

function royaleStudy({ perPair, balls = TUNED_FIELDS.small, matches }: BalanceOptions): Study {
  const { least, most } = royale.fighters;
  if (perPair !== undefined)
    throw new InputError('--per-pair is for duels; a royale takes --matches');
  if (matches === undefined) throw new InputError('give --matches, the number of royales');
  if (balls < least || balls > most)
    throw new InputError(`a royale takes ${least} to ${most} balls, not ${balls}`);
  return studyRoyales(balls, matches);
}

/** The pieces that are not built in, or not as they are built in. */
function beyond(builtIn: Content, catalog: Content): Content {
  return contentFrom((section) => {
    const known = entriesIn(builtIn, section);
    return entriesIn(catalog, section).filter(
      (piece) => !known.some((other) => isDeepStrictEqual(other, piece)),
    );
  });
}

/** For each picture's key, how a pack in this file would name it. */
function pathsFrom(file: string, pictures: PictureFiles): Map<string, string> {
  return new Map(
    pictures.keysAndFiles.map(([key, picture]) => {
      const path = relative(dirname(file), picture).replaceAll(sep, '/');
      if (LEAVES_FOLDER.test(path))
        throw new InputError(
          `${file} could not use the picture ${picture}; have --tune write beside the pack`,
        );
      return [key, path];
    }),
  );
}

/** A pack that stands in for the one that was tuned, whole. */
function proposalOf(builtIn: Content, tuned: Content, picturePaths: Map<string, string>): string {
  const sections = Object.entries(beyond(builtIn, tuned)).filter(([, pieces]) => pieces.length > 0);
  const asWritten = (_: unknown, value: unknown) => picturePaths.get(value as string) ?? value;
  return stringify(Object.fromEntries(sections), asWritten, { aliasDuplicateObjects: false });
}

function progressTowards(total: number, what: string): (fights: number) => void {
  const start = performance.now();
  let played = 0;
  return (fights) => {
    played += fights;
    const secondsLeft = Math.ceil(
      (((performance.now() - start) / played) * (total - played)) / 1000,
    );
    const left = `${Math.floor(secondsLeft / 60)}:${String(secondsLeft % 60).padStart(2, '0')}`;
    showProgress(`${played} of ${total} ${what}, ${left} left`);
  };
}
