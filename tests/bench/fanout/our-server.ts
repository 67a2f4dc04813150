import { readConfig } from '../../../server/config.ts';
import { loadCatalog } from '../../../server/content/catalog.ts';
import { Forecaster } from '../../../server/rooms/chances.ts';
import { startServer } from '../../../server/start.ts';
import { openStore } from '../../../server/store/open-store.ts';
import { MAIN_ROOM } from '../../../shared/protocol.ts';
import { houseFighters, specOf } from '../../../shared/sim/spec.ts';
import { beMeasured } from './measured-server.ts';

export interface OurOrders {
  dataDir: string;
  rooms: number;
  betSeconds?: string;
  /** A server simulates each matchup only until it has a full tally, which it then keeps. */
  chancesKnown: boolean;
}

const DUELS_ONLY = { playlist: [{ mode: 'duel' as const }] };

async function storeRooms(dataDir: string, ids: string[]) {
  await using store = await openStore(dataDir);
  for (const id of ids) await store.openRoom({ id, name: id, ...DUELS_ONLY });
}

/** Stands in for hours of play. A tally costs the same to look up whatever it says. */
async function storeEveryTally(dataDir: string) {
  await using store = await openStore(dataDir);
  const tally = {
    fights: 1000,
    wins: [500, 500],
    firstBloods: [500, 500],
    lengths: [300, 400, 300],
  };
  await using forecaster = new Forecaster({
    tallyOf: (matchup) => store.saveTally({ matchup, ...tally }).then(() => tally),
    saveTally: store.saveTally,
  });
  const catalog = loadCatalog();
  const ids = catalog.weapons.map(({ id }) => id).toSorted();
  const pairs = ids.flatMap((first, i) => ids.slice(i + 1).map((second) => [first, second]));
  await Promise.all(
    pairs.map((pair) =>
      forecaster.chancesOf(specOf(catalog, 'duel', houseFighters(catalog, pair))),
    ),
  );
}

await beMeasured(async ({ dataDir, rooms, betSeconds, chancesKnown }: OurOrders) => {
  if (chancesKnown) await storeEveryTally(dataDir);
  const others = Array.from({ length: rooms - 1 }, (_, i) => `room-${i + 2}`);
  await storeRooms(dataDir, others);
  const { port } = await startServer(readConfig({ port: '0', dataDir, betSeconds }, {}), {
    mainRoom: DUELS_ONLY,
  });
  return { port, roomIds: [MAIN_ROOM, ...others] };
});
