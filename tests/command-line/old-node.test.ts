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

test('SIGTERM reaches a server under the pinned Node', async () => {
  const server = await spawnServer(process.execPath, [POSE_AS_NODE_20, BIN], withPinnedNode());
  expect(await server.stop('SIGTERM')).toBe(0);
});
