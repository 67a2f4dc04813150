import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { InputError } from '../../shared/input-error.ts';
import { packagePath } from '../package-path.ts';
import { example, plain } from './output.ts';

const DEFAULT_COMMAND = 'serve';
const EXIT_BAD_INPUT = 2;

const complain = (message: string) => console.error(plain(message.trim()));

/** Commander would exit with 1, which here means that a check failed. */
function throwOnBadUsage(command: Command): void {
  command.exitOverride().configureOutput({ outputError: complain });
  command.commands.forEach(throwOnBadUsage);
}

/** After an unset shell variable, Commander would take the next flag for the value. */
function refuseSwallowedFlags(command: Command): void {
  const flags = new Set<unknown>(command.options.map(({ long }) => long));
  const option = command.options.find((each) => {
    const value: unknown = command.getOptionValue(each.attributeName());
    return typeof value === 'string' && flags.has(value);
  });
  if (option) throw new InputError(`option '${option.flags}' argument missing`);
}

/** A reader such as `head` may leave early; that is no fault. */
function endQuietlyOnClosedPipe(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
}

export async function runCommandLine(commands: Command[]): Promise<void> {
  const manifest = readFileSync(packagePath('package.json'), 'utf8');
  const { description, version } = JSON.parse(manifest) as { description: string; version: string };
  const program = new Command('ball-arena')
    .description(description)
    .version(version)
    .hook('preAction', (_, command) => refuseSwallowedFlags(command))
    .addHelpText('after', example('ball-arena', 'ball-arena simulate --help'));

  // Without this, a mistyped command would be reported as a stray argument of the default one.
  const startsWithCommand = /^[^-]/.test(process.argv[2] ?? '');
  for (const command of commands) {
    const isDefault = command.name() === DEFAULT_COMMAND && !startsWithCommand;
    program.addCommand(command, { isDefault });
  }
  throwOnBadUsage(program);
  process.stdout.on('error', endQuietlyOnClosedPipe);

  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) process.exit(error.exitCode && EXIT_BAD_INPUT);
    if (!(error instanceof InputError)) throw error;
    complain(`error: ${error.message}`);
    process.exit(EXIT_BAD_INPUT);
  }
}
