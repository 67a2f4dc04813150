// Holds the house's chances against the sim, and prints the table of docs/odds.md.
import { Command } from 'commander';
import { pino } from 'pino';
import { Piscina } from 'piscina';
import { Forecaster } from '../../server/betting/odds/forecaster.ts';
import { chosenWeapons, dealtWeapons, specFor } from '../../server/betting/odds/line-ups.ts';
import { showProgress } from '../../server/cli/output.ts';
import { loadCatalog } from '../../server/content/catalog.ts';
import { STARTING_COINS } from '../../shared/betting/market.ts';
import { HOUSE_WALLETS, houseStakes, quote } from '../../shared/betting/pool.ts';
import { lookUp } from '../../shared/engine/rules/catalog.ts';
import type { Content } from '../../shared/engine/rules/content.ts';
import { Random } from '../../shared/math/random.ts';
import { castSpec, drawLayouts } from '../../shared/modes/casting.ts';
import { itemsOffered, WAVES } from '../../shared/modes/invasion/waves.ts';
import { evenChances, type Offer, offersOn, type Forecasts } from '../../shared/modes/offers.ts';
import { houseFighters, type MatchSpec } from '../../shared/modes/spec.ts';
import { championOffer } from '../../shared/modes/tournament/series.ts';
import { type Case, CASES } from './cases.ts';
import type { Playing, Results } from './results-worker.ts';
import { errorOf, gainOf, meanOf } from './scout.ts';

/** What the slip starts at. */
const STAKE = 100;
/** The return that a pick must stay under. */
const LIMIT = 0.1;
/** Entrants have watched this many fights of each earlier line-up. */
const FIGHTS_WATCHED = 10;
/** In the default playlist a royale follows a duel, which with its lock and its result lasts about this long. */
const DUEL_ON_SHOW_MS = 37_000;
const PACK_WEAPON = 'long-sword';

const command = new Command('odds')
  .argument('[cases...]', `any of: ${Object.keys(CASES).join(', ')}`, Object.keys(CASES))
  .option('--seed <text>', 'for the line-ups and the fights', 'check')
  .parse();
const [names] = command.processedArgs as [string[]];
const { seed } = command.opts<{ seed: string }>();
for (const name of names) if (!(name in CASES)) command.error(`error: there is no case ${name}`);

const builtIn = loadCatalog();
const sword = lookUp(builtIn, 'weapons', 'sword');
const longSword = { ...sword, id: PACK_WEAPON, stats: { ...sword.stats, reach: 34 } };
const withPack = { ...builtIn, weapons: [...builtIn.weapons, longSword] };

const nothing = () => Promise.resolve(undefined);
const store = {
  tallyOf: nothing,
  saveTally: nothing,
  saveLesson: nothing,
  listLessons: async () => [],
};
// One thread, since the forecaster's trials are timed and need a core to themselves.
const scouting = new Piscina<Playing, Results[]>({
  filename: import.meta.resolve('./results-worker.ts'),
  maxThreads: 1,
});

/** A wave of an invasion comes with the items that a room might have voted for. */
function specOfCase(catalog: Content, kind: Case, weapons: string[], random: Random): MatchSpec {
  const options = drawLayouts(catalog, kind.mode, kind.options, weapons.join());
  if (kind.mode !== 'invasion') return specFor(catalog, { ...kind, options }, weapons);
  const wave = 1 + random.below(WAVES.length);
  const items = Array.from({ length: wave - 1 }, () => itemsOffered(catalog, random)[0].id);
  const team = houseFighters(catalog, weapons).map((fighter) => ({ ...fighter, items }));
  return castSpec(catalog, kind.mode, team, { wave });
}

interface Market extends Offer, Pick<Case, 'fifths'> {
  chosen: boolean;
  results: (number | null)[];
}

async function marketsOf(name: string): Promise<Market[]> {
  const kind = CASES[name];
  const catalog = kind.withPack ? withPack : builtIn;
  const log = pino({ level: 'warn' });
  // A room has a minute between line-ups, and so always has its share of the thread.
  await using odds = await Forecaster.open({
    store,
    log,
    shareOfTime: 1,
    catalog: async () => catalog,
  });
  const markets: Market[] = [];
  const winners: string[] = [];
  for (let i = 0; i < 2 * kind.lineUps; i++) {
    showProgress(`${name}: line-up ${i + 1} of ${2 * kind.lineUps}`);
    const own = `${seed}/${name}/${i}`;
    const chosen = i % 2 === 1;
    const armed = kind.fighters[0] > 0;
    const weapons = armed
      ? (chosen ? chosenWeapons : dealtWeapons)(catalog, kind, own, winners)
      : [];
    if (kind.withPack && !weapons.includes(PACK_WEAPON)) weapons[0] = PACK_WEAPON;
    const spec = specOfCase(catalog, kind, weapons, new Random(own));
    if (i === 0) await odds.forecast(spec).then(() => odds.learner.idle);

    const { knockout, fights: times } = kind;
    const neededAt = Date.now() + DUEL_ON_SHOW_MS;
    const inRoom: Forecasts = {
      forecast: (asked) => odds.forecast(asked, () => Date.now() < neededAt),
      duelChances: (fighters, content) => odds.duelChances(fighters, content),
    };
    const [offers, played] = await Promise.all([
      knockout ? [championOffer(spec.fighters, catalog, inRoom)] : offersOn(spec, inRoom),
      scouting.run({ spec, knockout, seed: own, times }),
    ]);
    for (const offer of offers) {
      markets.push({
        ...offer,
        chosen,
        fifths: kind.fifths,
        results: played.map((results) => results[offer.kind] ?? null),
      });
    }
    for (const { winner, champion } of played.slice(0, FIGHTS_WATCHED)) {
      winners.push(
        ...weapons.filter((_, fighter) => spec.fighters[fighter].side === (winner ?? champion)),
      );
    }
  }
  return markets;
}

/** What a winning coin brings back, when a bet of the usual stake is the only one against the house. */
function paidAt(chances: number[]): number[] {
  const pools = houseStakes(HOUSE_WALLETS * STARTING_COINS, chances);
  return chances.map((_, outcome) => quote(pools, { outcome, stake: STAKE }) / STAKE);
}

const PRICINGS = {
  usual: (chances: number[]) => [chances, paidAt(chances)],
  tiny: (chances: number[]) => [chances, chances.map((chance) => 1 / chance)],
  even: ({ length }: number[]) => [evenChances(length), paidAt(evenChances(length))],
};

function returnOf(markets: Market[], pricing: keyof typeof PRICINGS) {
  const gains = markets.map(({ results, chances, fifths }) => {
    const [shown, pays] = PRICINGS[pricing](chances);
    return gainOf(results, shown, pays, fifths);
  });
  const mean = meanOf(gains);
  const percent = Math.round(100 * mean);
  const text = `${percent < 0 ? '−' : '+'}${Math.abs(percent)}% ± ${Math.round(100 * errorOf(gains))}`;
  return { mean, text };
}

console.log(
  '| Match | Market | Dealt | Chosen | A tiny stake | At even chances |\n|---|---|---|---|---|---|',
);
for (const name of names) {
  for (const [kind, markets] of Map.groupBy(await marketsOf(name), (market) => market.kind)) {
    const halves = [false, true].map((wanted) =>
      returnOf(
        markets.filter(({ chosen }) => chosen === wanted),
        'usual',
      ),
    );
    if (markets.some(({ unpriced }) => unpriced) || halves.some(({ mean }) => mean >= LIMIT))
      process.exitCode = 1;
    const cells = [...halves, returnOf(markets, 'tiny'), returnOf(markets, 'even')];
    showProgress('');
    console.log(`| ${[name, kind, ...cells.map(({ text }) => text)].join(' | ')} |`);
  }
}
await scouting.destroy();
