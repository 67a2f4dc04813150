import { Command, InvalidArgumentError, Option } from 'commander';
import { FRAME_RATES, SHAPES } from '../../../shared/api/clip.ts';
import { positiveNumber } from '../arguments.ts';
import { example } from '../output.ts';
import type { RenderOptions } from '../rendering.ts';

function size(text: string): number {
  const pixels = text.replace(/p$/i, '');
  if (Object.hasOwn(FRAME_RATES, pixels)) return Number(pixels);
  throw new InvalidArgumentError('Give 720 or 1080.');
}

const moment = (text: string): number => (/^0+(\.0*)?$/.test(text) ? 0 : positiveNumber()(text));

export const render = new Command('render')
  .description('make a video of a replay, or one of each matchup in a YAML list')
  .argument('<file>', 'a replay, or a list whose name ends in .yaml')
  .requiredOption('--out <path>', 'the video, as .mp4 or .webm, or a folder for those of a list')
  .addOption(new Option('--shape <shape>', '(default: upright)').choices(Object.keys(SHAPES)))
  .option('--size <pixels>', '720, at 30 frames a second, or 1080, at 60 (default: 1080)', size)
  .option('--title <text>', 'shown from the first frame (default: who fights)')
  .option('--handle <text>', 'your name, in place of the logo')
  .option('--from <s>', 'start at this moment of the match', moment)
  .option('--to <s>', 'stop at this moment of the match', positiveNumber())
  .option('--no-music', 'only the sounds of the fight')
  .option('--pack <file>', 'for a list: load this content on top of the built-in')
  .addOption(
    new Option('--browser <path>', 'a Chromium, Chrome or Edge (default: looked for)').env(
      'CHROMIUM_PATH',
    ),
  )
  .option('--json', 'print a line a video: {file, seconds, bytes, skipped}')
  .addHelpText(
    'after',
    example(
      "ball-arena render duel.replay --out duel.mp4 --title 'Who wins?' --handle @you",
      'ball-arena render matchups.yaml --out videos',
    ),
  )
  .action(async (file: string, options: RenderOptions) => {
    const { runRender } = await import('../rendering.ts');
    await runRender(file, options);
  });
