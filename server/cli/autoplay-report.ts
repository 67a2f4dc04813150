import { autoplay, type AutoplayReport, reportOn } from '../../shared/modes/run/bots/autoplay.ts';
import { type BotName, BOTS } from '../../shared/modes/run/bots/bots.ts';
import type { Setup } from '../../shared/modes/run/setup.ts';
import { loadCatalogWith } from '../content/pack-on-disk.ts';
import { print, showProgress } from './output.ts';

export interface AutoplayOptions extends Setup {
  runs: number;
  bot: BotName;
  seed: string;
  pack?: string;
  json?: boolean;
}

export async function runAutoplay(options: AutoplayOptions): Promise<void> {
  const { runs, bot, seed, pack, json, deck, stake } = options;
  const content = await loadCatalogWith(pack);
  const played = Array.from({ length: runs }, (_, i) => {
    showProgress(`${i} of ${runs} played`);
    return autoplay(BOTS[bot], { secret: `${seed}-${i + 1}`, content, setup: { deck, stake } });
  });
  showProgress('');
  const report = reportOn(played, content);
  await print(json ? JSON.stringify(report) : inWords(report, bot));
}

const share = (part: number, whole: number): string =>
  `${whole === 0 ? '-' : `${Math.round((100 * part) / whole)}%`} of ${whole}`;

function table(rows: string[][]): string {
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const fit = (cell: string, column: number) =>
    column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column));
  return rows.map((row) => row.map(fit).join('   ')).join('\n');
}

function inWords(report: AutoplayReport, bot: BotName): string {
  const { runs, wins, medianRound, rounds, archetypes, cards } = report;
  return [
    `The ${bot} bot won ${share(wins, runs)}. The median run ended in round ${medianRound}.`,
    table([
      ['round', 'cleared'],
      ...rounds.map((row) => [`${row.round}`, share(row.wins, row.runs)]),
    ]),
    table([['archetype', 'won'], ...archetypes.map((row) => [row.id, share(row.wins, row.runs)])]),
    table([
      ['card', 'picked', 'won, when on the last table'],
      ...cards.map((row) => [row.id, share(row.picked, row.offered), share(row.wins, row.runs)]),
    ]),
  ].join('\n\n');
}
