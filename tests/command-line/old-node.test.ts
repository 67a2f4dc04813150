import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { PINNED_VERSION, pinnedNodePath } from '../../bin/node-24.js';
import manifest from '../../package.json' with { type: 'json' };
import { run } from '../fixtures/built-command.ts';
import { spawnServer } from '../fixtures/server-process.ts';
import { tempFolder } from '../fixtures/temp-folder.ts';

const BIN = 'bin/ball-arena.js';
const POSE_AS_NODE_20 =
  '--import=data:text/javascript,Object.defineProperty(process.versions,"node",{value:"20.1.0"})';

/** Settings under which the pinned Node has been downloaded already. */
function withPinnedNode() {
  const cache = tempFolder();
  const node = pinnedNodePath(cache);
  mkdirSync(dirname(node), { recursive: true });
  symlinkSync(process.execPath, node);
  return { env: { XDG_CACHE_HOME: cache, ARENA_DATA_DIR: tempFolder() } };
}

test('a new enough Node says nothing and downloads nothing', async () => {
  const cache = tempFolder();
  const ran = await run(process.execPath, [BIN, '--version'], { env: { XDG_CACHE_HOME: cache } });
  expect(ran).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: '' });
  expect(readdirSync(cache)).toEqual([]);
});

test('an older Node says so in one line and runs the command under the pinned one', async () => {
  const ran = await run(process.execPath, [POSE_AS_NODE_20, BIN, '--version'], withPinnedNode());
  expect(ran).toEqual({
    status: 0,
    stdout: `${manifest.version}\n`,
    stderr: `Node 20.1.0 is too old for the arena: using Node ${PINNED_VERSION} from npm.\n`,
  });
});

test('the exit status comes back from the pinned Node', async () => {
  const ran = await run(process.execPath, [POSE_AS_NODE_20, BIN, 'juggle'], withPinnedNode());
  expect(ran.status).toBe(2);
});

test.each(['SIGTERM', 'SIGHUP'])(
  '%s stops a server under the pinned Node in order',
  async (signal) => {
    const server = await spawnServer(process.execPath, [POSE_AS_NODE_20, BIN], withPinnedNode());
    expect(await server.stop(signal)).toBe(0);
    expect(server.printed.stdout).toContain(`"signal":"${signal}","msg":"Stopping"`);
  },
);

test.each([
  ['linux', 'signalled'],
  ['win32', 'left alone'],
])('on %s, when the launcher gets Ctrl-C, its child is %s', async (platform, fate) => {
  // A child that the launcher has not signalled is told so by SIGWINCH.
  const child = `
    const end = (words) => () => process.stdout.write(words, () => process.reallyExit(0));
    process.once('SIGINT', end('signalled')).once('SIGWINCH', end('left alone'));
    process.kill(process.ppid, 'SIGINT');
    setInterval(() => {}, 1000);`;
  const launcher = `
    import { subscribe } from 'node:diagnostics_channel';
    import { handOver } from './bin/node-24.js';
    let child;
    subscribe('child_process', (made) => (child = made.process));
    Object.defineProperty(process, 'platform', { value: '${platform}' });
    handOver(process.execPath, ['-e', ${JSON.stringify(child)}]);
    process.on('SIGINT', () => child.killed || child.kill('SIGWINCH'));`;
  const ran = await run(process.execPath, ['--input-type=module', '-e', launcher]);
  expect(ran.stdout).toMatch(new RegExp(`^${fate}`));
});
