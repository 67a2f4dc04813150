import { readConfig } from '../../../server/config.ts';
import { startServer } from '../../../server/start.ts';
import { openStore } from '../../../server/store/open-store.ts';
import { MAIN_ROOM } from '../../../shared/protocol.ts';
import { beMeasured } from './measured-server.ts';

export interface OurOrders {
  dataDir: string;
  rooms: number;
  betSeconds?: string;
}

const DUELS_ONLY = { playlist: [{ mode: 'duel' as const }] };

async function storeRooms(dataDir: string, ids: string[]) {
  await using store = await openStore({ dataDir });
  for (const id of ids) await store.openRoom({ id, name: id, ...DUELS_ONLY });
}

await beMeasured(async ({ dataDir, rooms, betSeconds }: OurOrders) => {
  const others = Array.from({ length: rooms - 1 }, (_, i) => `room-${i + 2}`);
  await storeRooms(dataDir, others);
  const { port } = await startServer(readConfig({ port: '0', dataDir, betSeconds }, {}), {
    mainRoom: DUELS_ONLY,
  });
  return { port, roomIds: [MAIN_ROOM, ...others] };
});
