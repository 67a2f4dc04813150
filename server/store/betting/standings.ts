import type { Leaderboard, Standing } from '../../../shared/betting/leaderboard.ts';
import type { Payout } from '../../../shared/betting/market.ts';
import { oneOf, writeRows } from '../connections/dialects.ts';
import { guestsIn } from '../people/guests.ts';
import { bannedFrom } from '../people/members.ts';
import type { Database } from '../tables.ts';

/** One guest's bets that have just been settled. */
export interface Results {
  guest: string;
  season: number;
  /** A bet with no announced chance earns no rank: somebody could throw it, or know better. */
  bets: { payout: Payout; chance: number | undefined }[];
}

/**
 * Guests are free, so one person can back every outcome or feed one wallet from others. A win
 * therefore counts for no more than fair odds, and a bet counts as if it were only as large as could
 * win or lose `limit`. Scaling the loss with the win leaves no stake better for a rank than another.
 */
function scoreOf({ stake, paid }: Payout, chance: number, limit: number): number {
  const fairWin = Math.floor(stake / chance) - stake;
  const scale = Math.min(1, limit / Math.max(stake, fairWin));
  return Math.round(Math.min(paid - stake, fairWin) * scale);
}

export async function addToStandings(
  db: Database,
  { room, limit }: { room: string; limit: number },
  results: readonly Results[],
): Promise<void> {
  if (results.length === 0) return;
  const earlier = await db
    .selectFrom('standings')
    .selectAll()
    .where('room', '=', room)
    .where(oneOf(db, 'guest', guestsIn(results)))
    .where('season', 'in', [...new Set(results.map(({ season }) => season))])
    .execute();
  const known = new Map(earlier.map((row) => [`${row.season} ${row.guest}`, row]));
  const banned = new Set(await bannedFrom(db, room));

  const standings = results.flatMap(({ guest, season, bets }) => {
    const standing = known.get(`${season} ${guest}`) ?? {
      room,
      guest,
      season,
      banned: Number(banned.has(guest)),
      score: 0,
      bets: 0,
      wins: 0,
      streak: 0,
      bestStreak: 0,
    };
    const before = standing.bets;
    for (const { payout, chance } of bets) {
      if (chance === undefined || payout.verdict === 'refunded') continue;
      const won = payout.verdict === 'won';
      standing.score += scoreOf(payout, chance, limit);
      standing.bets++;
      standing.wins += Number(won);
      // Side bets settle together with the winner's, in no order, so they stay out of streaks.
      if (payout.kind === 'winner') standing.streak = won ? standing.streak + 1 : 0;
      standing.bestStreak = Math.max(standing.bestStreak, standing.streak);
    }
    return standing.bets > before ? standing : [];
  });
  await writeRows(db, 'standings', standings, ['room', 'guest', 'season']);
}

export interface LeaderboardQuery {
  room: string;
  season: number;
  /** How many places to skip. */
  from: number;
  limit: number;
  guest?: string;
}

export async function leaderboard(db: Database, query: LeaderboardQuery): Promise<Leaderboard> {
  const { room, season, from, limit, guest } = query;
  const ranked = db.selectFrom('standings').where((row) => row.and({ room, season, banned: 0 }));

  async function rankOf(score: number): Promise<number> {
    const { ahead } = await ranked
      .select(({ fn }) => fn.countAll<number>().as('ahead'))
      .where('score', '>', score)
      .executeTakeFirstOrThrow();
    return Number(ahead) + 1;
  }

  // The places are found in the index alone, so that skipping many of them reads no rows.
  const places = ranked
    .select('guest')
    .orderBy('score', 'desc')
    .orderBy('guest', 'desc')
    .offset(from)
    .limit(limit + 1);
  const detailsOf = async (guests: typeof places) => {
    const rows = await db
      .selectFrom(guests.as('place'))
      .innerJoin('guests', 'guests.id', 'place.guest')
      .innerJoin('standings', 'standings.guest', 'guests.id')
      .select(['guests.id', 'name', 'score', 'bets', 'wins', 'streak', 'bestStreak'])
      .where((row) => row.and({ 'standings.room': room, 'standings.season': season }))
      .orderBy('score', 'desc')
      .orderBy('guests.id', 'desc')
      .execute();
    return rows.map(({ id, ...row }) => ({ ...row, you: id === guest }));
  };

  const rows = await detailsOf(places);
  const standings: Standing[] = [];
  for (const [i, row] of rows.slice(0, limit).entries()) {
    const above = standings.at(-1);
    if (!above) standings.push({ ...row, rank: await rankOf(row.score) });
    else standings.push({ ...row, rank: above.score === row.score ? above.rank : from + i + 1 });
  }
  const [own] = guest ? await detailsOf(ranked.select('guest').where('guest', '=', guest)) : [];
  return {
    season,
    standings,
    own: own ? { ...own, rank: await rankOf(own.score) } : null,
    next: rows.length > limit ? from + limit : null,
  };
}
