import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { stringify } from 'yaml';
import { type Content, type Piece, SECTIONS } from '../../shared/engine/rules/content.ts';
import { InputError } from '../../shared/input-error.ts';
import { percent, renderReport } from '../balance/report.ts';
import { pairingsOf, RoundRobin } from '../balance/round-robin.ts';
import { type Standings, standingsOf } from '../balance/standings.ts';
import { type Change, Tuner, TUNING_ROUNDS } from '../balance/tuner.ts';
import { loadCatalog } from '../content/catalog.ts';
import { loadCatalogWith } from '../content/pack-on-disk.ts';
import { writeNamedFile } from '../files.ts';
import { checkDestinations } from './destinations.ts';
import { print, showProgress } from './output.ts';

export interface BalanceOptions {
  perPair: number;
  seed: string;
  pack?: string;
  out?: string;
  tune?: string | true;
  json?: boolean;
}

export async function runBalance(options: BalanceOptions): Promise<void> {
  const { perPair, seed, pack, out, tune } = options;
  const proposalFile = tune === true ? join(dirname(out ?? '.'), 'tuned.yaml') : tune;
  checkDestinations([out, proposalFile], pack);

  const builtIn = loadCatalog();
  const catalog = await loadCatalogWith(pack);
  const ids = catalog.weapons.map(({ id }) => id);
  const candidates = pack === undefined ? catalog : beyond(builtIn, catalog);
  const tunable = tune
    ? candidates.weapons.filter((weapon) => weapon.tune).map(({ id }) => id)
    : [];
  if (tune && tunable.length === 0) {
    throw new InputError(`nothing to tune: no weapon in ${pack} lists a stat under "tune"`);
  }

  const everyPairing = pairingsOf(catalog, ids);
  const tuningPairings = pairingsOf(catalog, tunable).filter(([a, b]) => a !== b);
  const total = (everyPairing.length + tuningPairings.length * TUNING_ROUNDS) * perPair;
  await using league = new RoundRobin(progressTowards(total));

  const tuner = new Tuner(catalog, tunable);
  for (let round = 1; tune && round <= TUNING_ROUNDS; round++) {
    const fights = await league.play(
      tuner.catalog,
      tuningPairings,
      perPair,
      `${seed}/tune/${round}`,
    );
    tuner.adjust(standingsOf(tunable, fights));
  }
  const standings = standingsOf(ids, await league.play(tuner.catalog, everyPairing, perPair, seed));
  showProgress('');

  const { changes } = tuner;
  if (proposalFile) await writeNamedFile(proposalFile, proposalOf(builtIn, tuner.catalog));
  if (out) {
    await writeNamedFile(
      out,
      renderReport({ catalog: tuner.catalog, standings, seed, perPair, changes }),
    );
  }
  await print(options.json ? jsonOf(standings, changes) : textOf(standings, changes, proposalFile));
}

/** The pieces that are not built in, or not as they are built in. */
function beyond(builtIn: Content, catalog: Content): Content {
  const sections = SECTIONS.map((section) => {
    const known: Piece[] = builtIn[section];
    const isNew = (piece: Piece) => !known.some((other) => isDeepStrictEqual(other, piece));
    return [section, catalog[section].filter(isNew)];
  });
  return Object.fromEntries(sections) as Content;
}

/** A pack that stands in for the one that was tuned, whole. */
function proposalOf(builtIn: Content, tuned: Content): string {
  const sections = Object.entries(beyond(builtIn, tuned)).filter(([, pieces]) => pieces.length > 0);
  return stringify(Object.fromEntries(sections), { aliasDuplicateObjects: false });
}

function progressTowards(total: number): (fights: number) => void {
  const start = performance.now();
  let played = 0;
  return (fights) => {
    played += fights;
    const secondsLeft = Math.ceil(
      (((performance.now() - start) / played) * (total - played)) / 1000,
    );
    const left = `${Math.floor(secondsLeft / 60)}:${String(secondsLeft % 60).padStart(2, '0')}`;
    showProgress(`${played} of ${total} duels, ${left} left`);
  };
}

function jsonOf(standings: Standings, changes: Change[]): string {
  const { medianSeconds, overtimeRate, firstSide } = standings;
  const weapons = standings.weapons.map(({ id, overall, against }) => ({
    id,
    winRate: overall.rate,
    against: Object.fromEntries([...against].map(([other, { rate }]) => [other, rate])),
  }));
  const firstSideWinRate = firstSide.rate;
  return JSON.stringify({ weapons, medianSeconds, overtimeRate, firstSideWinRate, changes });
}

function textOf(standings: Standings, changes: Change[], proposalFile: string | undefined): string {
  const width = Math.max(...standings.weapons.map(({ id }) => id.length));
  return [
    ...standings.weapons.map(
      ({ id, overall: { rate, low, high } }) =>
        `${id.padEnd(width)}  ${percent(rate).padStart(6)}  (${percent(low)} to ${percent(high)})`,
    ),
    '',
    `The median duel lasts ${standings.medianSeconds.toFixed(1)} s, and ${percent(standings.overtimeRate)} reach overtime.`,
    `The first side wins ${percent(standings.firstSide.rate)}.`,
    ...changes.map(({ weapon, stat, from, to }) => `${weapon}: ${stat} ${from} → ${to}`),
    ...(proposalFile ? [`These figures are for the tuned weapons, saved in ${proposalFile}.`] : []),
  ].join('\n');
}
