// Plays the built-in content ahead of time, so that no server has to. See docs/odds.md.
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { League, pairingsOf } from '../../server/balance/league.ts';
import { ALMANAC_FILE } from '../../server/betting/odds/almanac.ts';
import { type Contest, kitKeyOf } from '../../server/betting/odds/contest.ts';
import { fit, type Sample } from '../../server/betting/odds/fit.ts';
import { NO_MODEL } from '../../server/betting/odds/model.ts';
import { ROUND, type Sampling } from '../../server/betting/odds/samples.ts';
import { addFight, emptyTally, FULL_TALLY, matchupOf } from '../../server/betting/odds/tally.ts';
import { showProgress } from '../../server/cli/output.ts';
import { loadCatalog } from '../../server/content/catalog.ts';
import type { Tally } from '../../server/store/odds/tallies.ts';

const ROUNDS = 70;

const catalog = loadCatalog();
const keys = new Map(catalog.weapons.map(({ id }) => [id, kitKeyOf(catalog, { weapon: id })]));

/** Each tally has its sides in the order of their keys. */
async function playDuels(): Promise<{ contest: Contest; tally: Tally }[]> {
  const pairings = pairingsOf(catalog, [...keys.keys()]);
  let played = 0;
  await using league = new League((fights) =>
    showProgress(`${(played += fights)} of ${pairings.length * FULL_TALLY} duels`),
  );
  const fights = await league.playDuels(catalog, pairings, FULL_TALLY, 'almanac');
  const keyed = fights.map((fight) => ({
    ...fight,
    kits: fight.weapons.map((id) => keys.get(id) ?? ''),
  }));
  return [...Map.groupBy(keyed, ({ kits }) => kits.toSorted().join())].map(([pair, own]) => {
    const sorted = pair.split(',');
    const tally = emptyTally(2);
    for (const { kits, winner, firstBlood, seconds } of own) {
      const turn = (side: number) => (kits[0] === sorted[0] ? side : 1 - side);
      addFight(tally, {
        seconds,
        winner: winner === null ? null : turn(winner),
        firstBlood: firstBlood === undefined ? undefined : turn(firstBlood),
      });
    }
    return { contest: { mode: 'duel', options: {}, sides: sorted.map((kit) => [kit]) }, tally };
  });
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
