// Pages of a large store, asked for as a server asks: through the store's own thread.
import type { LibraryQuery } from '../../server/store/matches/library.ts';
import { openStore } from '../../server/store/open-store.ts';
import type { Store } from '../../server/store/operations.ts';
import { scratchFolder } from './rig/our-server.ts';
import { fillStore, guestId, matchId, ROOM } from './store/fill.ts';
import { atMost, type Case, progress } from './suite.ts';

/** There is no stock store to race, so the baseline is the time that a page is allowed. */
const ALLOWED_MS = 50;
const RUNS = 9;

const board = { room: ROOM, season: 1, limit: 20 };

const library = async (store: Store, query: Omit<LibraryQuery, 'limit'>) =>
  (await store.listMatches({ ...query, limit: 20 })).matches;

/** Each gives the rows of one page. `size` counts the matches, and also the wallets. */
const CASES: Record<string, (store: Store, size: number) => Promise<unknown[]>> = {
  // The asker is in last place, whose rank is the dearest to count.
  'leaderboard-top': async (store) =>
    (await store.leaderboard({ ...board, from: 0, guest: guestId(0) })).standings,
  'leaderboard-end': async (store, size) =>
    (await store.leaderboard({ ...board, from: size - 20, guest: guestId(0) })).standings,
  'history-newest': async (store) =>
    (await store.betHistory({ room: ROOM, guest: guestId(0), limit: 50 })).bets,
  'history-oldest': async (store) =>
    (await store.betHistory({ room: ROOM, guest: guestId(0), before: 60, limit: 50 })).bets,
  'library-newest': (store) => library(store, {}),
  'library-oldest': (store) => library(store, { room: ROOM, before: matchId(30) }),
  'library-every-filter': (store) =>
    library(store, { mode: 'duel', weapon: 'sword', entrant: 'sword', highlight: 'upset' }),
  // The dearest search walks a common label to its end, and fits nothing on the way.
  'library-no-fit': async (store) => [await library(store, { highlight: 'upset', mode: 'rally' })],
};

async function timePages(size: number): Promise<Case[]> {
  await using data = await scratchFolder();
  progress(`Storing ${size} matches and ${size} wallets`);
  await fillStore(data.path, size);
  await using store = await openStore({ dataDir: data.path });
  const cases: Case[] = [];
  for (const [name, page] of Object.entries(CASES)) {
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      const start = performance.now();
      const rows = await page(store, size);
      times.push(performance.now() - start);
      if (rows.length === 0) throw new Error(`${name} found nothing`);
    }
    const median = times.sort((a, b) => a - b)[Math.floor(RUNS / 2)]!;
    cases.push(atMost(ALLOWED_MS, name, median, 'ms a page'));
  }
  return cases;
}

export async function measure({ quick }: { quick: boolean }): Promise<Case[]> {
  const size = quick ? 5000 : 100_000;
  const [tenth, cases] = [await timePages(size / 10), await timePages(size)];
  const total = (pages: Case[]) => pages.reduce((sum, { ours }) => sum + ours, 0);
  return [...cases, atMost(10 * total(tenth), 'history-x10', total(cases), 'ms, all those pages')];
}
