import type { Command } from 'commander';
import { ledger } from './commands/ledger.ts';
import { serve } from './commands/serve.ts';
import { runCommandLine } from './program.ts';

// A command's file imports its heavy parts inside its action, so that --help answers at once.
const commands: Command[] = [serve, ledger];

await runCommandLine(commands);
