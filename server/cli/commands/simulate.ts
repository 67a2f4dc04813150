import { Command } from 'commander';
import { positiveNumber } from '../number-argument.ts';
import { modeOption } from '../option-argument.ts';
import { example } from '../output.ts';
import type { SimulateOptions } from '../simulation.ts';

const commaSeparated = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text.split(',').filter((entry) => entry.trim() !== ''),
];

export const simulate = new Command('simulate')
  .description('play matches without a screen')
  .requiredOption(
    '--mode <mode>',
    'duel, royale, teams, heptagon, race, rally, invasion or sandbox',
  )
  .requiredOption('--seed <text>', 'the same seed always gives the same match')
  .option(
    '--fighters <weapons>',
    'weapon ids, such as sword,bow (default: drawn by the seed)',
    commaSeparated,
  )
  .option('--balls <n>', 'how many balls take part', positiveNumber({ whole: true }))
  .option('--seconds <s>', 'how long a timed mode runs', positiveNumber())
  .option(
    '--set <name=value>',
    "one of the mode's options, such as arena=moon, course=pachinko, health=50 or boss",
    modeOption,
  )
  .option(
    '--count <n>',
    'play this many, each with a seed of its own',
    positiveNumber({ whole: true }),
    1,
  )
  .option('--out <file>', 'save the replay')
  .option('--pack <file>', 'load this content on top of the built-in')
  .option('--json', 'print a line a match: {seed, winner, seconds, hash, bytes}')
  .addHelpText(
    'after',
    example(
      'ball-arena simulate --mode duel --fighters sword,bow --seed friday --out duel.replay',
      'ball-arena simulate --mode royale --balls 16 --seed friday --count 10 --json',
    ),
  )
  .action(async (options: SimulateOptions) => {
    const { runSimulation } = await import('../simulation.ts');
    await runSimulation(options);
  });
