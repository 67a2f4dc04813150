import { stringify } from 'csv-stringify/sync';
import type { PastBet } from '../../../shared/betting/history.ts';
import type { WalletKey } from '../../store/betting/wallets.ts';
import type { Store } from '../../store/operations.ts';

const ROWS_AT_A_TIME = 500;
const COLUMNS = 'time season match pick chance stake paid net verdict coins'.split(' ');

const rowOf = (bet: PastBet) => ({
  ...bet,
  time: new Date(bet.at).toISOString(),
  chance: bet.chance && Number(bet.chance.toFixed(4)),
  net: bet.paid - bet.stake,
});

/** A guest's whole history, newest first, in pieces. */
export async function* historyCsv(store: Store, wallet: WalletKey): AsyncGenerator<string> {
  let before: number | undefined;
  do {
    const { bets, next } = await store.betHistory({ ...wallet, before, limit: ROWS_AT_A_TIME });
    const first = before === undefined;
    yield stringify(bets.map(rowOf), {
      columns: COLUMNS,
      header: first,
      // Without the mark, Excel reads names as Windows-1252.
      bom: first,
      // A pick holds a name that another viewer typed, which must never run as a formula.
      escape_formulas: true,
      quoted_string: true,
      record_delimiter: 'windows',
    });
    before = next ?? undefined;
  } while (before !== undefined);
}
