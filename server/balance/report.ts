import { readFileSync } from 'node:fs';
import Mustache from 'mustache';
import { describeRules } from '../../shared/content/describe.ts';
import { LONGEST_FIGHT_SECONDS, OVERTIME_SECONDS } from '../../shared/engine/overtime.ts';
import { lookUp } from '../../shared/engine/rules/catalog.ts';
import type { Content } from '../../shared/engine/rules/content.ts';
import { packagePath } from '../package-path.ts';
import type { RoyaleStandings } from './royale-standings.ts';
import { pairingsIn, type Rate, type Standings } from './standings.ts';
import type { Change } from './tuner.ts';

const TIERS = [
  { name: 'S', from: 0.6 },
  { name: 'A', from: 0.55 },
  { name: 'B', from: 0.45 },
  { name: 'C', from: 0.4 },
  { name: 'D', from: 0 },
];
const BAR_SECONDS = 5;

export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
const whole = (share: number): number => Math.round(share * 100);
const interval = ({ low, high }: Rate): string => `${whole(low)}–${whole(high)}`;
const isUneven = ({ low, high }: Rate): boolean => low > 0.5 || high < 0.5;

interface DuelReport {
  catalog: Content;
  standings: Standings;
  seed: string;
  perPair: number;
  changes: Change[];
}

const templateOf = (name: string): string =>
  readFileSync(packagePath(`assets/balance-report/${name}.mustache`), 'utf8');

/** One HTML file that needs nothing else. Mustache escapes all that a pack's author wrote. */
const render = (name: string, view: { changes: Change[] } & Record<string, unknown>): string =>
  Mustache.render(templateOf(name), { ...view, changed: view.changes.length > 0 }, templateOf);

export function renderReport({ catalog, standings, seed, perPair, changes }: DuelReport): string {
  const weapons = standings.weapons.map((standing) => {
    const { id, overall, mirror, against } = standing;
    const weapon = lookUp(catalog, 'weapons', id);
    return {
      name: weapon.name,
      emoji: weapon.emoji,
      text: describeRules(weapon, catalog),
      tier: TIERS.find(({ from }) => overall.rate >= from),
      winRate: percent(overall.rate),
      interval: interval(overall),
      span: { left: overall.low * 100, width: (overall.high - overall.low) * 100 },
      mirror: `${whole(mirror.rate)}% (${interval(mirror)})`,
      mirrorUneven: isUneven(mirror),
      seconds: standing.medianSeconds.toFixed(1),
      hits: standing.hitsPerFight.toFixed(1),
      parries: standing.parriesPerFight.toFixed(1),
      cells: standings.weapons.map((other) => cellOf(against.get(other.id))),
    };
  });
  const tiers = TIERS.map((tier) => ({
    letter: tier.name,
    from: whole(tier.from),
    members: weapons.filter((weapon) => weapon.tier === tier),
  }));

  return render('duels', {
    seed,
    perPair,
    fights: standings.seconds.length.toLocaleString('en'),
    median: standings.medianSeconds.toFixed(1),
    lull: standings.medianLull.toFixed(1),
    escalation: standings.medianEscalation.toFixed(1),
    leadChanges: percent(standings.leadChangeRate),
    overtime: percent(standings.overtimeRate),
    firstSide: `${percent(standings.firstSide.rate)} (${interval(standings.firstSide)})`,
    lopsided: lopsidedPairings(catalog, standings),
    weapons,
    tiers,
    lengths: histogramOf(standings.seconds),
    changes,
  });
}

interface RoyaleReport extends Pick<DuelReport, 'catalog' | 'seed' | 'changes'> {
  standings: RoyaleStandings;
  balls: number;
  matches: number;
}

export function renderRoyaleReport({ catalog, standings, ...rest }: RoyaleReport): string {
  const weapons = standings.weapons.map(({ id, overall: { rate, low, high, fights } }) => {
    const weapon = lookUp(catalog, 'weapons', id);
    return {
      name: weapon.name,
      emoji: weapon.emoji,
      text: describeRules(weapon, catalog),
      winRate: percent(rate),
      interval: `${percent(low)}–${percent(high)}`,
      times: (rate / standings.fairShare).toFixed(2),
      fights,
    };
  });
  const median = standings.medianSeconds.toFixed(1);
  return render('royales', { ...rest, weapons, median, fair: percent(standings.fairShare) });
}

const cellOf = (rate: Rate | undefined) => ({
  played: rate && {
    rate: whole(rate.rate),
    interval: interval(rate),
    hue: rate.rate < 0.5 ? 25 : 205,
    strength: Math.abs(rate.rate - 0.5) * 1.6,
    uneven: isUneven(rate),
  },
});

function lopsidedPairings(catalog: Content, standings: Standings) {
  const nameOf = (id: string) => lookUp(catalog, 'weapons', id).name;
  return pairingsIn(standings)
    .slice(0, 5)
    .map(({ winner, loser, rate }) => ({
      winner: nameOf(winner),
      loser: nameOf(loser),
      rate: `${whole(rate.rate)}% (${interval(rate)})`,
    }));
}

function histogramOf(seconds: readonly number[]) {
  const bars = LONGEST_FIGHT_SECONDS / BAR_SECONDS;
  const byBar = Map.groupBy(seconds, (length) =>
    Math.min(bars - 1, Math.floor(length / BAR_SECONDS)),
  );
  const tallest = Math.max(...[...byBar.values()].map(({ length }) => length));
  return Array.from({ length: bars }, (_, bar) => {
    const count = byBar.get(bar)?.length ?? 0;
    const from = bar * BAR_SECONDS;
    return { from, count, height: (count / tallest) * 100, late: from >= OVERTIME_SECONDS };
  });
}
