import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { handOver } from '../bin/node-24.js';
import { bringUpToDate, root } from './checkout.js';
import { ensureTestPrograms } from './test-programs.js';

const EVERYTHING = ['dependencies', 'server', 'client'];
const CHECKS = ['format:check', 'lint', 'typecheck'];

/** Only `render` and `serve`, which is also what no command means, have to wait for the page to be built. */
const needsPage = ([first = 'serve']) => /^(serve$|render$|--(?!help|version))/.test(first);

export const tasks = {
  build: () => bringUpToDate(EVERYTHING),

  async arena(args) {
    bringUpToDate(needsPage(args) ? EVERYTHING : ['dependencies', 'server']);
    await import('../bin/start.js');
  },

  async dev() {
    bringUpToDate(EVERYTHING);
    await import('./dev.js');
  },

  async bench() {
    bringUpToDate(EVERYTHING);
    await import('../tests/bench/main.ts');
  },

  test(args) {
    bringUpToDate(EVERYTHING);
    ensureTestPrograms();
    // The tests start hundreds of processes and threads, which all compile the same modules.
    process.env.NODE_COMPILE_CACHE ??= join(root, 'node_modules/.cache/compiled');
    handOver(process.execPath, [join(root, 'node_modules/vitest/vitest.mjs'), 'run', ...args]);
  },

  check() {
    bringUpToDate(['dependencies']);
    for (const script of CHECKS) {
      const { status } = spawnSync(`npm run ${script}`, { shell: true, stdio: 'inherit' });
      if (status !== 0) process.exitCode = 1;
    }
  },
};
