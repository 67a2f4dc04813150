import type { Replay } from '../../shared/replay/replay-file.ts';
import { plain } from './output.ts';

/** Who won and when, as a person would say it. */
export function outcomeText({ spec, result }: Replay): string {
  const time = `${result.seconds.toFixed(1)} s`;
  if (result.winner === null) return `no winner after ${time}`;
  const names = spec.fighters.filter(({ side }) => side === result.winner).map(({ name }) => name);
  return `${plain(names.join(' & ')) || `side ${result.winner}`} won in ${time}`;
}
