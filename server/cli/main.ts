import { autoplay } from './commands/autoplay.ts';
import { backup, moveToPostgres, restore } from './commands/backup.ts';
import { balance } from './commands/balance.ts';
import { content } from './commands/content.ts';
import { draw } from './commands/draw.ts';
import { ledger } from './commands/ledger.ts';
import { render } from './commands/render.ts';
import { replay } from './commands/replay.ts';
import { serve } from './commands/serve.ts';
import { simulate } from './commands/simulate.ts';
import { runCommandLine } from './program.ts';

// A command's file imports its heavy parts inside its action, so that --help answers at once.
const commands = [
  serve,
  simulate,
  draw,
  replay,
  render,
  content,
  balance,
  autoplay,
  ledger,
  backup,
  restore,
  moveToPostgres,
];

await runCommandLine(commands);
