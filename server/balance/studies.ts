// The two things that `balance` can study. Each says what to play, what to move and what to report.
import type { Content } from '../../shared/engine/rules/content.ts';
import { TUNED_FIELDS } from '../../shared/modes/royale/royale.ts';
import { healthKnob, type Knob, STATS_KNOB } from './knobs.ts';
import { fieldsOf, type League, pairingsOf } from './league.ts';
import { percent, renderReport, renderRoyaleReport } from './report.ts';
import { royaleStandingsOf } from './royale-standings.ts';
import { pairingsIn, type Rate, standingsOf } from './standings.ts';
import { type Change, type Edge, edgesInDuels, edgesInRoyales } from './tuner.ts';

export interface Findings {
  edges: Map<string, Edge>;
  /** For `--json`, for the terminal, and as one HTML file. */
  figures: object;
  lines: string[];
  report(changes: Change[]): string;
}

export interface Study {
  knob: Knob;
  /** How many matches `play` takes. */
  matches(catalog: Content, featured: string[]): number;
  play(league: League, catalog: Content, featured: string[], seed: string): Promise<Findings>;
}

function recordLines<Weapon extends { id: string; overall: Rate }>(
  weapons: readonly Weapon[],
  more: (weapon: Weapon) => string = () => '',
): string[] {
  const width = Math.max(...weapons.map(({ id }) => id.length));
  return weapons.map((weapon) => {
    const { rate, low, high } = weapon.overall;
    return `${weapon.id.padEnd(width)}  ${percent(rate).padStart(6)}  (${percent(low)} to ${percent(high)})${more(weapon)}`;
  });
}

export const studyDuels = (perPair: number): Study => ({
  knob: STATS_KNOB,
  matches: (catalog, featured) => pairingsOf(catalog, featured).length * perPair,
  async play(league, catalog, featured, seed) {
    const fights = await league.playDuels(catalog, pairingsOf(catalog, featured), perPair, seed);
    const standings = standingsOf(featured, fights);
    const { medianSeconds, overtimeRate, medianLull, medianEscalation, leadChangeRate } = standings;
    const firstSideWinRate = standings.firstSide.rate;
    const weapons = standings.weapons.map(({ id, overall, against }) => ({
      id,
      winRate: overall.rate,
      against: Object.fromEntries([...against].map(([other, { rate }]) => [other, rate])),
    }));
    const [worst] = pairingsIn(standings);
    return {
      edges: edgesInDuels(standings),
      figures: {
        weapons,
        medianSeconds,
        overtimeRate,
        firstSideWinRate,
        medianLull,
        medianEscalation,
        leadChangeRate,
        worstPairing: worst && {
          winner: worst.winner,
          loser: worst.loser,
          winRate: worst.rate.rate,
        },
      },
      lines: [
        ...recordLines(standings.weapons),
        '',
        `The median duel lasts ${medianSeconds.toFixed(1)} s, and ${percent(overtimeRate)} reach overtime.`,
        `Its longest spell without damage is ${medianLull.toFixed(1)} s, and its last third deals ${medianEscalation.toFixed(1)} times the damage of its first.`,
        `The lead changes in ${percent(leadChangeRate)}, and the first side wins ${percent(firstSideWinRate)}.`,
        ...(worst
          ? [
              `The most lopsided pairing: ${worst.winner} beat ${worst.loser} in ${percent(worst.rate.rate)} of ${worst.rate.fights}.`,
            ]
          : []),
      ],
      report: (changes) => renderReport({ catalog, standings, seed, perPair, changes }),
    };
  },
});

export const studyRoyales = (balls: number, matches: number): Study => ({
  knob: healthKnob(balls < (TUNED_FIELDS.small + TUNED_FIELDS.large) / 2 ? 'small' : 'large'),
  matches: () => matches,
  async play(league, catalog, featured, seed) {
    const fields = fieldsOf(catalog, featured, { balls, matches, seed });
    const standings = royaleStandingsOf(featured, await league.playRoyales(catalog, fields, seed));
    const { fairShare, medianSeconds } = standings;
    const weapons = standings.weapons.map(({ id, overall }) => ({
      id,
      winRate: overall.rate,
      entries: overall.fights,
    }));
    return {
      edges: edgesInRoyales(standings),
      figures: { weapons, fairShare, medianSeconds },
      lines: [
        ...recordLines(
          standings.weapons,
          ({ overall }) => `  ${(overall.rate / fairShare).toFixed(2)}×`,
        ),
        '',
        `A fair share of royales of ${balls} is ${percent(fairShare)}. The median one lasts ${medianSeconds.toFixed(1)} s.`,
      ],
      report: (changes) =>
        renderRoyaleReport({ catalog, standings, seed, balls, matches, changes }),
    };
  },
});
