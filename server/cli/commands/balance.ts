import { Command, Option } from 'commander';
import { positiveNumber } from '../arguments.ts';
import type { BalanceOptions } from '../balancing.ts';
import { example } from '../output.ts';

const MOST_PER_PAIR = 2000;
const MOST_ROYALES = 100_000;

export const balance = new Command('balance')
  .description('play the weapons against each other, and report how even they are')
  .addOption(
    new Option('--mode <mode>', 'what they play').choices(['duel', 'royale']).default('duel'),
  )
  .option(
    '--per-pair <n>',
    'duels for each pairing',
    positiveNumber({ whole: true, most: MOST_PER_PAIR }),
  )
  .option('--balls <n>', 'fighters in each royale (default: 8)', positiveNumber({ whole: true }))
  .option('--matches <n>', 'how many royales', positiveNumber({ whole: true, most: MOST_ROYALES }))
  .requiredOption('--seed <text>', 'the same seed always gives the same figures')
  .option('--pack <file>', 'load this content on top of the built-in')
  .option('--out <file>', 'save the report, as one HTML file')
  .option(
    '--tune [file]',
    "first even out the pack's weapons, or all of them, and save the changed ones as a pack (default: tuned.yaml)",
  )
  .option('--json', 'print {weapons: [{id, winRate}], medianSeconds, …}')
  .addHelpText(
    'after',
    example(
      'ball-arena balance --per-pair 20 --seed friday --out report.html',
      'ball-arena balance --per-pair 20 --seed friday --pack lance.yaml --tune',
      'ball-arena balance --mode royale --balls 24 --matches 500 --seed friday',
    ),
  )
  .action(async (options: BalanceOptions) => {
    const { runBalance } = await import('../balancing.ts');
    await runBalance(options);
  });
