import { Command } from 'commander';
import type { BalanceOptions } from '../balancing.ts';
import { positiveNumber } from '../number-argument.ts';
import { example } from '../output.ts';

const MOST_PER_PAIR = 2000;

export const balance = new Command('balance')
  .description('play every weapon against every other, and report how even they are')
  .requiredOption(
    '--per-pair <n>',
    'duels for each pairing',
    positiveNumber({ whole: true, most: MOST_PER_PAIR }),
  )
  .requiredOption('--seed <text>', 'the same seed always gives the same figures')
  .option('--pack <file>', 'load this content on top of the built-in')
  .option('--out <file>', 'save the report, as one HTML file')
  .option(
    '--tune [file]',
    "first even out the pack's weapons, or all of them, and save the changed ones as a pack (default: tuned.yaml)",
  )
  .option(
    '--json',
    'print {weapons: [{id, winRate}], medianSeconds, overtimeRate, firstSideWinRate}',
  )
  .addHelpText(
    'after',
    example(
      'ball-arena balance --per-pair 20 --seed friday --out report.html',
      'ball-arena balance --per-pair 20 --seed friday --pack lance.yaml --tune',
    ),
  )
  .action(async (options: BalanceOptions) => {
    const { runBalance } = await import('../balancing.ts');
    await runBalance(options);
  });
