import { Command, Option } from 'commander';
import { DECK_NAMES, STAKES, USUAL_SETUP } from '../../../shared/modes/run/setup.ts';
import { positiveNumber } from '../arguments.ts';
import type { AutoplayOptions } from '../autoplay-report.ts';
import { example } from '../output.ts';

const MOST_RUNS = 100_000;

export const autoplay = new Command('autoplay')
  .description('let a bot play card runs, and report how each card and archetype does')
  .requiredOption('--runs <n>', 'how many', positiveNumber({ whole: true, most: MOST_RUNS }))
  .addOption(
    new Option('--bot <bot>', 'who plays')
      .choices(['random', 'greedy', 'planner'])
      .makeOptionMandatory(),
  )
  .requiredOption('--seed <text>', 'the same seed always gives the same runs')
  .addOption(
    new Option('--deck <deck>', 'the starting deck').choices(DECK_NAMES).default(USUAL_SETUP.deck),
  )
  .option(
    '--stake <n>',
    `from 1 to ${STAKES.length}`,
    positiveNumber({ whole: true, most: STAKES.length }),
    USUAL_SETUP.stake,
  )
  .option('--pack <file>', 'load this content on top of the built-in')
  .option('--json', 'print {runs, wins, medianRound, cards, archetypes, rounds}')
  .addHelpText('after', example('ball-arena autoplay --runs 100 --bot greedy --seed friday'))
  .action(async (options: AutoplayOptions) => {
    const { runAutoplay } = await import('../autoplay-report.ts');
    await runAutoplay(options);
  });
