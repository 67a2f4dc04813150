import { once } from 'node:events';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { newSecret } from '../../../server/ids.ts';
import { packagePath } from '../../../server/package-path.ts';
import { openStore } from '../../../server/store/open-store.ts';
import { DEFAULT_PLAYLIST } from '../../../shared/room/default-playlist.ts';
import { MAIN_ROOM } from '../../../shared/room/protocol.ts';
import type { RoomSettings } from '../../../shared/room/settings.ts';
import { forkMeasured } from './measured-process.ts';

export const COMMAND = packagePath('dist/server/cli/main.js');

export const scratchFolder = () => mkdtempDisposable(join(tmpdir(), 'ball-arena-bench-'));

/** The built `ball-arena serve`, once it has printed its link. */
export async function serve(dataDir: string, env = {}) {
  const server = forkMeasured(COMMAND, ['serve', '--port', '0', '--data-dir', dataDir], env);
  for (;;) {
    const [printed] = await once(server.child.stdout!, 'data');
    const link = /http:\/\/[^\s/]+:(\d+)\D/.exec(String(printed));
    if (link) return { ...server, port: Number(link[1]) };
  }
}

/** Serves a new store, with a room for each of these settings. Unless told, a room plays duels. */
export async function serveRooms(
  rooms: Partial<RoomSettings>[],
  guests = 0,
  env: Record<string, string> = {},
) {
  const data = await scratchFolder();
  const roomIds = rooms.map((_, i) => (i === 0 ? MAIN_ROOM : `room-${i + 1}`));
  const secrets = Array.from({ length: guests }, newSecret);
  {
    await using store = await openStore({
      dataDir: data.path,
      databaseUrl: env.DATABASE_URL || undefined,
    });
    await Promise.all([
      ...roomIds.map((id, i) =>
        store.openRoom({ id, name: id, playlist: [{ mode: 'duel' }], ...rooms[i] }),
      ),
      ...secrets.map((secret, i) =>
        store.admitGuest({ id: secret.slice(0, 12), name: `Guest ${i}`, secret }),
      ),
    ]);
  }
  const server = await serve(data.path, env);
  return {
    ...server,
    roomIds,
    dataDir: data.path,
    cookies: secrets.map((secret) => `arena_guest=${secret}`),
    async [Symbol.asyncDispose]() {
      await server[Symbol.asyncDispose]();
      await data.remove();
    },
  };
}

/** Each room starts one entry further on, so that the whole playlist is on show at once. */
export function defaultPlaylistFrom(room: number) {
  const first = room % DEFAULT_PLAYLIST.length;
  return { playlist: [...DEFAULT_PLAYLIST.slice(first), ...DEFAULT_PLAYLIST.slice(0, first)] };
}
