// A round's track carries its own scoreboard, so that any page can show one, from any moment.
import { type Earnings, NOTHING_EARNED } from '../../engine/score.ts';
import type { GaugeValue } from '../../track/events.ts';

export const earningsGauge = (card: number): string => `c${card}`;
export const faceGauge = (card: number): string => `face${card}`;

export const writeEarnings = ({ chips, mult, xmult, gold }: Earnings): number[] => [
  chips,
  Math.round(mult * 100),
  Math.round(xmult * 100),
  gold,
];

export interface ScoreLine extends Earnings {
  emoji: string;
  name: string;
}

export interface Scoreboard {
  round: number;
  target: number;
  /** When the round ends, and when it was stopped if the match goes on, in the match's seconds. */
  seconds: number;
  stopped: number;
  combo: number;
  lines: ScoreLine[];
}

export function readScoreboard(gauges: ReadonlyMap<string, GaugeValue>): Scoreboard {
  const number = (name: string) => Number(gauges.get(name) ?? 0);
  const lines: ScoreLine[] = [];
  for (let card = 0; gauges.has(faceGauge(card)); card++) {
    const [emoji = '', ...name] = String(gauges.get(faceGauge(card))).split(' ');
    const written = gauges.get(earningsGauge(card));
    const numbers = Array.isArray(written) ? written : writeEarnings(NOTHING_EARNED);
    const [chips = 0, mult = 0, xmult = 0, gold = 0] = numbers.map(Number);
    lines.push({ emoji, name: name.join(' '), chips, mult: mult / 100, xmult: xmult / 100, gold });
  }
  const [round, target] = [number('round'), number('target')];
  return {
    round,
    target,
    seconds: number('seconds'),
    stopped: number('stopped'),
    combo: number('combo'),
    lines,
  };
}
