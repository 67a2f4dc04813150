import { Command } from 'commander';
import { positiveNumber } from '../arguments.ts';
import type { DrawOptions } from '../drawing.ts';
import { example } from '../output.ts';

export const draw = new Command('draw')
  .description('draw prize winners from a list of names, by a marble race')
  .argument('<file>', 'a name a line, or a spreadsheet saved as CSV; Ann*3 is three marbles')
  .requiredOption('--seed <text>', 'the same seed and list always give the same winners')
  .option('--winners <n>', 'how many different names win', positiveNumber({ whole: true }), 1)
  .option('--last', 'the last to finish win')
  .option('--course <id>', 'where they race (default: drawn by the seed)')
  .option('--reading <id>', 'how to read a list that can be read in several ways')
  .option('--out <file>', 'save the replay of the race, or of the final')
  .option('--pack <file>', 'load this content on top of the built-in')
  .option('--json', 'print {entrants, winners}')
  .addHelpText('after', example('ball-arena draw class.txt --winners 3 --seed friday'))
  .action(async (file: string, options: DrawOptions) => {
    const { runDraw } = await import('../drawing.ts');
    await runDraw(file, options);
  });
