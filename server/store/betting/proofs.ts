import { hash } from 'node:crypto';
import type { Bet } from '../../../shared/betting/market.ts';
import { type BetProof, BetTree } from '../../../shared/betting/merkle.ts';
import { oneOf } from '../connections/dialects.ts';
import type { Database } from '../tables.ts';

const nativeSha256 = (text: string): string => hash('sha256', text);

/** Paid or not: everyone's, or one guest's. */
async function betsOn(db: Database, match: string, guest?: string): Promise<Bet[]> {
  const markets = await db
    .selectFrom('markets')
    .select(['id', 'room'])
    .where('match', '=', match)
    .execute();
  const inMatch = oneOf(
    db,
    'market',
    markets.map(({ id }) => id),
  );
  const columns = ['market', 'outcome', 'stake', 'nonce'] as const;
  let unpaid = db.selectFrom('bets').select(columns).where(inMatch).where('stake', '>', 0);
  let paid = db.selectFrom('entries').select(columns).$castTo<Bet>().where(inMatch);
  if (guest !== undefined) {
    unpaid = unpaid.where('room', '=', markets[0]?.room ?? '').where('guest', '=', guest);
    paid = paid.where('owner', '=', guest);
  }
  return unpaid.unionAll(paid).execute();
}

export const treeOfBets = async (db: Database, match: string): Promise<BetTree> =>
  new BetTree(await betsOn(db, match), nativeSha256);

/** A crowd asks about the same few matches at about the same time, and a root names its tree for good. */
const recentTrees: BetTree[] = [];
const TREES_KEPT = 4;

/** Nothing until the match has locked. */
export async function proveBets(
  db: Database,
  { match, guest }: { match: string; guest: string },
): Promise<{ root: string; proofs: BetProof[] } | undefined> {
  const found = await db.selectFrom('matches').select('root').where('id', '=', match).execute();
  const root = found[0]?.root;
  if (!root) return undefined;
  const own = await betsOn(db, match, guest);
  if (own.length === 0) return { root, proofs: [] };
  const tree = recentTrees.find((each) => each.root === root) ?? (await treeOfBets(db, match));
  if (!recentTrees.includes(tree) && recentTrees.push(tree) > TREES_KEPT) recentTrees.shift();
  return { root, proofs: own.map((bet) => tree.prove(bet)) };
}
