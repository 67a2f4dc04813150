import { Command } from 'commander';
import { SIDE_COLOURS } from '../../../shared/track/colours.ts';
import { positiveNumber, modeOption } from '../arguments.ts';
import { example } from '../output.ts';
import type { SimulateOptions } from '../simulation.ts';

const commaSeparated = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text.split(',').filter((entry) => entry.trim() !== ''),
];

/** An entry that is empty keeps its place, and leaves that fighter as it was. */
const byFighter = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text.replace(/,\s*$/, '').split(','),
];

export const simulate = new Command('simulate')
  .description('play matches without a screen')
  .requiredOption(
    '--mode <mode>',
    'duel, royale, teams, heptagon, race, rally, hero, targets, invasion or sandbox',
  )
  .requiredOption('--seed <text>', 'the same seed always gives the same match')
  .option(
    '--fighters <weapons>',
    'weapon ids, such as sword,bow (default: drawn by the seed)',
    commaSeparated,
  )
  .option('--names <names>', "the fighters' names, in their order, such as Cat,Dog", byFighter)
  .option(
    '--faces <faces>',
    'an emoji or a PNG or WebP file for each, such as 🐱,dog.png',
    byFighter,
  )
  .option('--colours <colours>', `for each, one of ${SIDE_COLOURS.join(', ')}`, byFighter)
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
  .option(
    '--best <k>',
    'keep only this many: those with the most drama',
    positiveNumber({ whole: true }),
  )
  .option(
    '--out <path>',
    'save the replay in this file, or with --best, the replays in this folder',
  )
  .option('--pack <file>', 'load this content on top of the built-in')
  .option(
    '--json',
    'print a line a match: {seed, winner, seconds, hash, bytes, placings, health, leadChanges, highlights, drama}',
  )
  .addHelpText(
    'after',
    example(
      'ball-arena simulate --mode duel --fighters sword,bow --seed friday --out duel.replay',
      'ball-arena simulate --mode royale --balls 16 --seed friday --count 10 --json',
      'ball-arena simulate --mode duel --names Cat,Dog --faces 🐱,🐶 --seed pets --count 500 --best 3 --out pets',
    ),
  )
  .action(async (options: SimulateOptions) => {
    const { runSimulation } = await import('../simulation.ts');
    await runSimulation(options);
  });
