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

/** The winner's sources and then a lone rival's. A draw has those of the two sides that dealt most. */
function rowsOf({ winner, dealt }: Recap): DamageRow[] {
  const ranked = [...dealt.entries()].sort(
    ([a, ofA], [b, ofB]) =>
      Number(b === winner) - Number(a === winner) || totalOf(ofB) - totalOf(ofA),
  );
  const shown = ranked.slice(0, winner === null || dealt.length === 2 ? 2 : 1);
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

export function recapWords(recap: Recap): RecapWords {
  const { since, finalBlow } = recap;
  return {
    title: since > 0 ? `Damage since ${clock(since)}` : 'Damage dealt',
    rows: rowsOf(recap),
    turn: turnOf(recap),
    finalBlow: finalBlow && `Final blow: ${coins(finalBlow.amount)}, by ${finalBlow.name}`,
  };
}
