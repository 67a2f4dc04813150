import type { Replay } from '../../shared/replay/replay-file.ts';
import { gaugeIn } from '../../shared/track/gauges.ts';
import { Playhead } from '../../shared/track/playhead.ts';
import { plain } from './output.ts';

/** Who won and when, as a person would say it. */
export function outcomeText({ spec, result, track }: Replay): string {
  const { winner, seconds, points } = result;
  const time = `${seconds.toFixed(1)} s${points ? ` (${points.join('–')})` : ''}`;
  if (winner === null) return `no winner after ${time}`;
  const members = spec.fighters.filter(({ side }) => side === winner).map(({ name }) => name);
  const name = gaugeIn(Playhead.of(track).scene, 'sides')?.[winner] ?? members.join(' & ');
  return `${plain(name) || `side ${winner}`} won in ${time}`;
}
