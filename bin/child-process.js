import { spawnSync } from 'node:child_process';

/** Runs a step of setting up. Its output is shown, on standard error, only if it fails. */
export function runQuietly(command, args, options) {
  const { status, error, stdout, stderr } = spawnSync(command, args, {
    encoding: 'utf8',
    maxBuffer: Infinity,
    stdio: ['ignore', 'pipe', 'pipe'],
    ...options,
  });
  if (status === 0) return;
  console.error(error?.message ?? `${stdout}${stderr}`.trim());
  console.error(`error: \`${[command, ...args].join(' ')}\` failed`);
  process.exit(1);
}

export function runNpm(args, cwd) {
  // An npm that started us passes its own flags (-s, --global, --dry-run) down as variables.
  const own = ['--loglevel=error', '--global=false', '--dry-run=false', '--no-audit', '--no-fund'];
  runQuietly('npm', [...args, ...own], { cwd, shell: process.platform === 'win32' });
}
