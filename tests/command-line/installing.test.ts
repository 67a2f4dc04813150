// These share one clone and run in order, as a newcomer's commands would: installing is slow.
import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { run } from '../fixtures/built-command.ts';
import { expectGameServed } from '../fixtures/served-game.ts';
import { spawnServer } from '../fixtures/server-process.ts';
import { tempFolder } from '../fixtures/temp-folder.ts';

const clone = mkdtempSync(join(tmpdir(), 'ball-arena-clone-'));
const env = { npm_config_prefer_offline: 'true' };
const listContent = () =>
  run('npm', ['run', '-s', 'arena', '--', 'content', 'list', '--json'], { cwd: clone, env });

beforeAll(() => {
  const git = (args: string[], cwd = clone) => execFileSync('git', args, { cwd, encoding: 'utf8' });
  const files = git(['ls-files', '-z', '--cached', '--others', '--exclude-standard'], '.');
  for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(clone, file));
  git(['init', '--quiet']);
  git(['add', '--all']);
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org'];
  git([...author, 'commit', '--quiet', '--no-gpg-sign', '--no-verify', '--message=Copy']);
});
afterAll(() => rmSync(clone, { recursive: true, force: true }));

async function expectInstallServes(source: string) {
  const cwd = tempFolder();
  writeFileSync(join(cwd, 'package.json'), '{}');
  const installed = await run('npm', ['install', source], { cwd, env });
  expect(installed.status, installed.stderr).toBe(0);
  const server = await spawnServer(join(cwd, 'node_modules/.bin/ball-arena'), [], { cwd });
  await expectGameServed(server.port);
  expect(await server.stop()).toBe(0);
}

test('commands started together in a fresh clone install and build once, and print only JSON', async () => {
  const runs = await Promise.all([listContent(), listContent(), listContent()]);
  for (const { stdout, stderr, status } of runs) {
    expect(status, stderr).toBe(0);
    expect(JSON.parse(stdout).weapons).not.toEqual([]);
  }
  expect(runs.map((ran) => ran.stderr).join('')).toBe(
    'Installing dependencies…\nBuilding the server…\n',
  );
});

test('a build is kept until its source changes, and survives a change that does not compile', async () => {
  expect((await listContent()).stderr).toBe('');

  const source = join(clone, 'server/cli/output.ts');
  const original = readFileSync(source);
  appendFileSync(source, 'const = ;');
  expect(await listContent()).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('output.ts'),
  });

  writeFileSync(source, original);
  expect(await listContent()).toMatchObject({ status: 0, stderr: '' });
});

test('npm start serves the game, and passes SIGTERM on to the server', async () => {
  const server = await spawnServer('npm', ['start'], { cwd: clone, env });
  await expectGameServed(server.port);
  expect(await server.stop('SIGTERM')).toBe(0);
  await expect(fetch(`http://127.0.0.1:${server.port}/healthz`)).rejects.toThrow('fetch failed');
});

test('the tarball from npm pack installs elsewhere and serves the game', async () => {
  const packed = await run('npm', ['pack', '--silent'], { cwd: clone, env });
  await expectInstallServes(join(clone, packed.stdout.trim()));
});

test('a git URL installs elsewhere and serves the game', async () => {
  await expectInstallServes(`git+${pathToFileURL(clone).href}`);
});
