// Plays the built-in content ahead of time, so that no server has to. See docs/odds.md.
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { League, type Pairing, pairingsOf } from '../../server/balance/league.ts';
import { ALMANAC_FILE, readAlmanac } from '../../server/betting/odds/almanac.ts';
import { type Contest, kitKeyOf } from '../../server/betting/odds/contest.ts';
import { fit, type Sample } from '../../server/betting/odds/fit.ts';
import { NO_MODEL } from '../../server/betting/odds/model.ts';
import { ROUND } from '../../server/betting/odds/sample-sets.ts';
import type { Sampling } from '../../server/betting/odds/samples.ts';
import { addFight, emptyTally, matchupOf, SHIPPED_TALLY } from '../../server/betting/odds/tally.ts';
import { showProgress } from '../../server/cli/output.ts';
import { loadCatalog } from '../../server/content/catalog.ts';
import type { Tally } from '../../server/store/odds/tallies.ts';

const ROUNDS = 22;

const catalog = loadCatalog();
const keys = new Map(catalog.weapons.map(({ id }) => [id, kitKeyOf(catalog, { weapon: id })]));

interface Duel {
  contest: Contest;
  tally: Tally;
}

const { tallies: known } = readAlmanac();

/** Its sides are in the order of their keys. A pair that has not changed keeps the tally that it has. */
async function duelOf(league: League, pairing: Pairing): Promise<Duel> {
  const kits = pairing.map((id) => keys.get(id) ?? '').toSorted();
  const contest = { mode: 'duel', options: {}, sides: kits.map((kit) => [kit]) };
  const kept = known[matchupOf(contest).matchup];
  if (kept?.fights === SHIPPED_TALLY) return { contest, tally: kept };

  const tally = emptyTally(2);
  for (const fight of await league.playDuels(catalog, [pairing], SHIPPED_TALLY, 'almanac')) {
    const { weapons, winner, firstBlood, seconds } = fight;
    const turn = (side: number) => (keys.get(weapons[0] ?? '') === kits[0] ? side : 1 - side);
    addFight(tally, {
      seconds,
      winner: winner === null ? null : turn(winner),
      firstBlood: firstBlood === undefined ? undefined : turn(firstBlood),
    });
  }
  return { contest, tally };
}

async function playDuels(): Promise<Duel[]> {
  let played = 0;
  await using league = new League((fights) => showProgress(`${(played += fights)} duels`));
  const pairings = pairingsOf(catalog, [...keys.keys()]);
  return await Promise.all(pairings.map((pairing) => duelOf(league, pairing)));
}

async function playRounds(): Promise<Sample[]> {
  const filename = import.meta.resolve('../../server/betting/odds/samples.ts');
  const threads = new Piscina<Sampling, Sample[]>({ filename, maxThreads: availableParallelism() });
  const tasks = Array.from({ length: ROUNDS }, (_, round) =>
    ROUND.map((batch) => ({ catalog, batch, seed: `almanac/${batch.name}/${round}` })),
  ).flat();
  let done = 0;
  const played = tasks.map((task) =>
    threads
      .run(task)
      .finally(() => showProgress(`${++done} of ${tasks.length} batches of matches`)),
  );
  return (await Promise.all(played).finally(() => threads.destroy())).flat();
}

/** An entry a line, so that a change can be read. */
const linesOf = (entries: object) =>
  `{\n${Object.entries(entries)
    .map(([key, value]) => `${JSON.stringify(key)}:${JSON.stringify(value)}`)
    .join(',\n')}\n}`;

const duels = await playDuels();
const samples = await playRounds();
showProgress('Fitting');
const duelSamples = duels.map(({ contest, tally }) => ({ contest, wins: tally.wins }));
const model = fit(NO_MODEL, [...samples, ...duelSamples], { balanced: true });
const tallies = Object.fromEntries(
  duels.map(({ contest, tally }) => [matchupOf(contest).matchup, tally]),
);
showProgress('');
writeFileSync(
  ALMANAC_FILE,
  `{"model":{"weapons":${linesOf(model.weapons)},"tags":${linesOf(model.tags)}},"tallies":${linesOf(tallies)}}\n`,
);
