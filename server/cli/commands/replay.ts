import { Command } from 'commander';
import { positiveNumber } from '../arguments.ts';
import { example } from '../output.ts';

const USUAL_HZ = 60;
const MOST_HZ = 1000;

const readers = () => import('../replay-readers.ts');

const info = new Command('info')
  .description('who fought, when, and the result')
  .argument('<file>')
  .option('--json', 'print {mode, seed, seconds, winner, hash}')
  .addHelpText('after', example('ball-arena replay info duel.replay'))
  .action(async (file: string, { json = false }) => (await readers()).printInfo(file, json));

const dump = new Command('dump')
  .description('what a viewer sees, a line a sample: {t, balls: [{id, x, y, angle, radius, hp}]}')
  .argument('<file>')
  .option('--hz <n>', 'samples a second', positiveNumber({ most: MOST_HZ }), USUAL_HZ)
  .option('--json', 'changes nothing: a dump is always JSON')
  .addHelpText('after', example('ball-arena replay dump duel.replay --hz 10'))
  .action(async (file: string, { hz }: { hz: number }) => (await readers()).printSamples(file, hz));

const verify = new Command('verify')
  .description('play the match again from its seed, and compare track, result and proof')
  .argument('<file>')
  .option('--json', 'print {ok, reason}')
  .addHelpText('after', example('ball-arena replay verify duel.replay'))
  .action(async (file: string, { json = false }) =>
    (await readers()).printVerification(file, json),
  );

export const replay = new Command('replay')
  .description('read or check a replay file')
  .addHelpText('after', example('ball-arena replay verify duel.replay'))
  .addCommand(info)
  .addCommand(dump)
  .addCommand(verify);
