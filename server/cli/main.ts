import type { Command } from 'commander';
import { runCommandLine } from './program.ts';

// A command's file imports its heavy parts inside its action, so that --help answers at once.
const commands: Command[] = [];

await runCommandLine(commands);
