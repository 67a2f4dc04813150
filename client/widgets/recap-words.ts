// What is written of how a fight was won, on the page and in clips alike.
import { sum } from '../../shared/betting/pool.ts';
import type { Damage, Recap } from '../../shared/replay/recap.ts';
import { clock, coins } from './numbers.ts';

const MOST_ROWS = 4;

export interface DamageRow extends Damage {
  side: number;
  /** Of the largest row. */
  share: number;
}

export interface RecapWords {
  title: string;
  rows: DamageRow[];
  turn: string | undefined;
  finalBlow: string | undefined;
}

const totalOf = (sources: readonly Damage[]): number => sum(sources.map(({ amount }) => amount));

/** The smallest sources are put in one row, so that the rows still add up to all that was dealt. */
function folded(sources: readonly Damage[], rows: number): readonly Damage[] {
  if (sources.length <= rows) return sources;
  const rest = sources.slice(rows - 1);
  const name = `${rest.length} ${rows > 1 ? 'others' : 'sources'}`;
  return [...sources.slice(0, rows - 1), { name, amount: totalOf(rest) }];
}

/** The winner's sources, then the viewer's own or a lone rival's. In a draw, the most dealt comes first. */
function rowsOf({ winner, dealt }: Recap, ownSide: number | undefined): DamageRow[] {
  const rankOf = (side: number) => (side === winner ? 2 : Number(side === ownSide));
  const ranked = [...dealt.entries()].sort(
    ([a, ofA], [b, ofB]) => rankOf(b) - rankOf(a) || totalOf(ofB) - totalOf(ofA),
  );
  const paired = winner === null || dealt.length === 2 || ranked[1]?.[0] === ownSide;
  const shown = ranked.slice(0, paired ? 2 : 1);
  const keptForSecond = shown[1]?.[1].length ? 1 : 0;
  const rows: Omit<DamageRow, 'share'>[] = [];
  for (const [i, [side, sources]] of shown.entries()) {
    const room = MOST_ROWS - (i === 0 ? keptForSecond : rows.length);
    rows.push(...folded(sources, room).map((source) => ({ ...source, side })));
  }
  const largest = Math.max(...rows.map(({ amount }) => amount));
  return rows.map((row) => ({ ...row, share: row.amount / largest }));
}

function turnOf({ turn, seconds, dealt }: Recap): string | undefined {
  const rival = dealt.length > 2 ? ' the runner-up' : '';
  if (turn === undefined) return undefined;
  if (turn === 'never behind') return `Never behind${rival}`;
  const trailed = `Trailed${rival} ${turn.worst.map(coins).join(' to ')}`;
  return turn.seconds === seconds
    ? `${trailed}, and led only at the end`
    : `${trailed}, and led from ${clock(turn.seconds)}`;
}

export function recapWords(recap: Recap, ownSide?: number): RecapWords {
  const { since, finalBlow } = recap;
  return {
    title: since > 0 ? `Damage since ${clock(since)}` : 'Damage dealt',
    rows: rowsOf(recap, ownSide),
    turn: turnOf(recap),
    finalBlow: finalBlow && `Final blow: ${finalBlow.name}, for ${coins(finalBlow.amount)}`,
  };
}
