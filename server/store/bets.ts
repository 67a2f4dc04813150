import type { Bet, Wallet } from '../../shared/betting/market.ts';
import type { Refusal } from '../../shared/room/refusals.ts';
import { setOf, writeRows } from './sets.ts';
import type { Database } from './tables.ts';
import { type WalletKey, Wallets } from './wallets.ts';

/** Every change of mind is written to the ledger for good, so their number has a limit. */
export const MAX_SLIPS_PER_MARKET = 100;

/** A request to make a guest's bet in one market be `bet`. Without one it is a withdrawal. */
export interface Slip extends WalletKey {
  id: string;
  market: string;
  bet?: Omit<Bet, 'market'>;
}

export type Receipt = { refusal: Refusal } | { wallet: Wallet; replaced?: Bet; topUp?: number };

const keyOf = ({ market, guest }: Pick<Slip, 'market' | 'guest'>): string => `${market} ${guest}`;

/** The chances of each of these slips' markets that is open. */
async function openMarkets(db: Database, room: string, slips: readonly Slip[]) {
  const rows = await db
    .selectFrom('markets')
    .select(['id', 'chances'])
    .where(
      'id',
      'in',
      setOf(
        db,
        slips.map(({ market }) => market),
      ),
    )
    .where('room', '=', room)
    .where('status', '=', 'open')
    .execute();
  return new Map(rows.map(({ id, chances }) => [id, JSON.parse(chances) as number[]]));
}

/** The ids that these guests have had accepted in these markets. */
async function acceptedIds(db: Database, slips: readonly Slip[]): Promise<Map<string, string[]>> {
  const rows = await db
    .selectFrom('slips')
    .selectAll()
    .where(
      'market',
      'in',
      setOf(
        db,
        slips.map(({ market }) => market),
      ),
    )
    .where(
      'guest',
      'in',
      setOf(
        db,
        slips.map(({ guest }) => guest),
      ),
    )
    .execute();
  return new Map([...Map.groupBy(rows, keyOf)].map(([key, own]) => [key, own.map(({ id }) => id)]));
}

/** Takes slips of one room as if one after another, in a number of statements that does not grow. */
export async function takeSlips(
  db: Database,
  room: string,
  slips: readonly Slip[],
): Promise<Receipt[]> {
  const wallets = await Wallets.open(
    db,
    room,
    slips.map(({ guest }) => guest),
  );
  const markets = await openMarkets(db, room, slips);
  const ids = await acceptedIds(db, slips);
  const accepted: Slip[] = [];

  const receipts = slips.map((slip): Receipt => {
    const { guest, market, bet } = slip;
    const earlier = ids.get(keyOf(slip)) ?? [];
    const { balance, bets } = wallets.of(guest);
    const replaced = bets.find((each) => each.market === market);
    const refusal = refusalOf(slip, { earlier, chances: markets.get(market), balance, replaced });
    if (refusal) return { refusal };
    if (bet && wallets.start(guest) === 'old-season') return { refusal: 'old-season' };

    accepted.push(slip);
    ids.set(keyOf(slip), [...earlier, slip.id]);
    wallets.stake(
      guest,
      market,
      bet && { market, outcome: bet.outcome, stake: bet.stake, nonce: bet.nonce },
    );
    // Only a withdrawal can leave a wallet with nothing at stake.
    return { ...(bet ? { wallet: wallets.of(guest) } : wallets.toppedUp(guest)), replaced };
  });

  await wallets.ledger.save(db);
  await saveSlips(db, room, accepted);
  return receipts;
}

async function saveSlips(db: Database, room: string, accepted: readonly Slip[]): Promise<void> {
  await writeRows(
    db,
    'slips',
    accepted.map(({ market, guest, id }) => ({ market, guest, id })),
  );
  const latest = [...new Map(accepted.map((slip) => [keyOf(slip), slip])).values()];
  const placedAt = Date.now();
  const bets = latest.flatMap(({ market, guest, bet }) =>
    bet
      ? { market, guest, room, outcome: bet.outcome, stake: bet.stake, nonce: bet.nonce, placedAt }
      : [],
  );
  await writeRows(db, 'bets', bets, ['market', 'guest']);

  const withdrawals = latest.filter(({ bet }) => !bet);
  for (const [market, own] of Map.groupBy(withdrawals, (slip) => slip.market)) {
    const guests = setOf(
      db,
      own.map(({ guest }) => guest),
    );
    await db.deleteFrom('bets').where('market', '=', market).where('guest', 'in', guests).execute();
  }
}

interface Circumstances {
  earlier: string[];
  /** None unless the market is open. */
  chances: number[] | undefined;
  balance: number;
  replaced: Bet | undefined;
}

function refusalOf(
  { id, bet }: Slip,
  { earlier, chances, balance, replaced }: Circumstances,
): Refusal | undefined {
  if (earlier.includes(id)) return 'repeated';
  if (!chances) return 'late';
  if (!bet) return replaced ? undefined : 'no-bet';

  if (earlier.length >= MAX_SLIPS_PER_MARKET) return 'restless';
  if (chances[bet.outcome] === undefined) return 'no-outcome';
  if (bet.stake <= 0) return 'not-positive';
  if (!Number.isInteger(bet.stake)) return 'fractional';
  return bet.stake > balance + (replaced?.stake ?? 0) ? 'oversized' : undefined;
}
