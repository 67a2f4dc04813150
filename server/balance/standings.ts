import { OVERTIME_SECONDS } from '../../shared/engine/overtime.ts';
import type { Fight } from './league-worker.ts';

/** A share of wins, a draw counting half, with its 95% confidence interval. */
export interface Rate {
  rate: number;
  low: number;
  high: number;
  fights: number;
}

export interface WeaponResults {
  id: string;
  /** Against all the others. */
  overall: Rate;
  against: Map<string, Rate>;
  /** The first side's share of its fights against itself. */
  mirror: Rate;
  medianSeconds: number;
  hitsPerFight: number;
  parriesPerFight: number;
}

export interface Standings {
  /** Best first. */
  weapons: WeaponResults[];
  /** Every fight's length, shortest first. */
  seconds: number[];
  medianSeconds: number;
  overtimeRate: number;
  firstSide: Rate;
  /** The medians of the duels' pacing, and the share of them in which the lead changed. */
  medianLull: number;
  medianEscalation: number;
  leadChangeRate: number;
}

const Z_95 = 1.96;

/** Wilson's score interval, which stays honest near 0 and 1 and for few fights. */
export function rateOf(points: readonly number[]): Rate {
  const fights = points.length;
  if (fights === 0) return { rate: 0.5, low: 0, high: 1, fights };
  const rate = mean(points);
  const pull = Z_95 ** 2 / fights;
  const centre = (rate + pull / 2) / (1 + pull);
  const margin = (Z_95 * Math.sqrt((rate * (1 - rate) + pull / 4) / fights)) / (1 + pull);
  return { rate, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin), fights };
}

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);

const ascending = (values: readonly number[]): number[] => values.toSorted((a, b) => a - b);

const lengthsOf = (fights: readonly Fight[]): number[] => fights.map(({ seconds }) => seconds);

export const medianOf = (values: readonly number[]): number =>
  mean(ascending(values).slice((values.length - 1) >> 1, (values.length >> 1) + 1));

const pointsFor = ({ winner }: Fight, side: number): number =>
  winner === null ? 0.5 : Number(winner === side);

export function standingsOf(ids: readonly string[], fights: readonly Fight[]): Standings {
  const byWeapon = new Map(ids.map((id) => [id, [] as Fight[]]));
  for (const fight of fights) {
    for (const id of new Set(fight.weapons)) byWeapon.get(id)?.push(fight);
  }
  const weapons = [...byWeapon].map(([id, own]) => standingOf(id, own));
  const seconds = lengthsOf(fights);
  return {
    weapons: weapons.toSorted((a, b) => b.overall.rate - a.overall.rate),
    seconds,
    medianSeconds: medianOf(seconds),
    overtimeRate: mean(seconds.map((length) => Number(length >= OVERTIME_SECONDS))),
    firstSide: rateOf(fights.map((fight) => pointsFor(fight, 0))),
    medianLull: medianOf(fights.map(({ longestLull }) => longestLull)),
    medianEscalation: medianOf(fights.map(({ escalation }) => escalation)),
    leadChangeRate: mean(fights.map(({ leadChanged }) => Number(leadChanged))),
  };
}

/** The most lopsided first. */
export const pairingsIn = ({ weapons }: Standings) =>
  weapons
    .flatMap(({ id, against }) =>
      [...against].map(([loser, rate]) => ({ winner: id, loser, rate })),
    )
    .toSorted((a, b) => b.rate.rate - a.rate.rate);

function standingOf(id: string, fights: readonly Fight[]): WeaponResults {
  const opponentIn = ({ weapons }: Fight) => weapons.find((other) => other !== id) ?? id;
  const rateIn = (some: readonly Fight[] = []) =>
    rateOf(some.map((fight) => pointsFor(fight, fight.weapons.indexOf(id))));
  const byOpponent = Map.groupBy(fights, opponentIn);
  const mirror = rateIn(byOpponent.get(id));
  byOpponent.delete(id);
  return {
    id,
    overall: rateIn([...byOpponent.values()].flat()),
    against: new Map([...byOpponent].map(([other, some]) => [other, rateIn(some)])),
    mirror,
    medianSeconds: medianOf(lengthsOf(fights)),
    hitsPerFight: mean(fights.map(({ hits }) => hits)),
    parriesPerFight: mean(fights.map(({ parries }) => parries)),
  };
}
