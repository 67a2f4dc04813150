// Brings a checkout's node_modules and dist/ up to date. Uses nothing but Node, since it runs
// before anything is installed, and writes only to standard error, which leaves --json clean.
import { createHash } from 'node:crypto';
import {
  existsSync,
  globSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { runNpm, runQuietly } from '../bin/child-process.js';
import { withLock } from './lock.js';

export const root = join(import.meta.dirname, '..');

const MANIFESTS = ['package.json', 'package-lock.json'];
const COMMON_SOURCES = [...MANIFESTS, 'tsconfig*.json', 'shared/**', 'scripts/**'];

/** Builds beside dist/ and then swaps, so that a failed build leaves the last good one. */
function build(folder, config) {
  const staging = join(root, 'node_modules/.cache/staging');
  const vite = join(root, 'node_modules/vite/bin/vite.js');
  runQuietly(process.execPath, [vite, 'build', '--config', config, '--outDir', staging], {
    cwd: root,
    // Whatever the caller's is: under any other, Vite would not build what users get.
    env: { ...process.env, NODE_ENV: 'production' },
  });
  mkdirSync(join(root, 'dist'), { recursive: true });
  rmSync(join(root, 'dist', folder), { recursive: true, force: true });
  renameSync(staging, join(root, 'dist', folder));
}

const steps = {
  dependencies: {
    doing: 'Installing dependencies',
    sources: MANIFESTS,
    stamp: 'node_modules/.stamp',
    run: () => runNpm(['install', '--include=dev', '--ignore-scripts', '--no-save'], root),
  },
  server: {
    doing: 'Building the server',
    sources: [...COMMON_SOURCES, 'vite.server.config.ts', 'server/**', 'assets/content/**'],
    stamp: 'dist/server/.stamp',
    run: () => build('server', 'vite.server.config.ts'),
  },
  client: {
    doing: 'Building the page',
    sources: [...COMMON_SOURCES, 'vite.config.ts', 'client/**', 'assets/**'],
    stamp: 'dist/client/.stamp',
    run: () => build('client', 'vite.config.ts'),
  },
};

/** By content, because checking out a branch or copying a folder makes file times meaningless. */
function fingerprint(sources) {
  const hash = createHash('sha256');
  const files = globSync(sources, { cwd: root, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  for (const file of files.sort()) hash.update(file.slice(root.length)).update(readFileSync(file));
  return hash.digest('hex');
}

function isFresh({ sources, stamp }) {
  const file = join(root, stamp);
  return existsSync(file) && readFileSync(file, 'utf8') === fingerprint(sources);
}

/** Runs those of the named steps whose sources have changed, one process at a time. */
export function bringUpToDate(names) {
  const wanted = names.map((name) => steps[name]);
  if (wanted.every(isFresh)) return;
  withLock(join(root, '.build-lock'), () => {
    for (const step of wanted) {
      if (isFresh(step)) continue;
      console.error(`${step.doing}…`);
      const before = fingerprint(step.sources);
      step.run();
      writeFileSync(join(root, step.stamp), before);
    }
  });
}
