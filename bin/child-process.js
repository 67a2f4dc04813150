import { spawnSync } from 'node:child_process';

/** Something outside our code stops us from starting. The message is fit to show as it is. */
export class SetupError extends Error {}

/** Runs a step of setting up. Its output is shown only if it fails. */
export function runQuietly(command, args, options) {
  const { status, error, stdout, stderr } = spawnSync(command, args, {
    encoding: 'utf8',
    maxBuffer: Infinity,
    stdio: ['ignore', 'pipe', 'pipe'],
    ...options,
  });
  if (status === 0) return;
  const output = error?.message ?? `${stdout}${stderr}`.trim();
  throw new SetupError(`\`${[command, ...args].join(' ')}\` failed:\n${output}`);
}

export function runNpm(args, cwd) {
  // An npm that started us passes its own flags (-s, --global, --dry-run) down as variables.
  const own = ['--loglevel=error', '--global=false', '--dry-run=false', '--no-audit', '--no-fund'];
  runQuietly('npm', [...args, ...own], { cwd, shell: process.platform === 'win32' });
}

export function reportSetupError(error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
