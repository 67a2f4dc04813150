import type { Logger } from 'pino';
import type { Config } from '../../config.ts';
import type { HostPictures } from '../../content/host-pictures.ts';
import type { PackLoader } from '../../content/pack-loader.ts';
import type { Tickets } from '../../guests/tickets.ts';
import type { PackBalance } from '../../host/pack-balance.ts';
import type { Metrics } from '../../operations/metrics.ts';
import type { Previews } from '../../previews/previews.ts';
import type { HouseWeapons } from '../../room/house-weapons.ts';
import type { Dealer } from '../../runs/dealer.ts';
import type { RunPages } from '../../runs/run-pages.ts';
import type { RunWatchers } from '../../runs/watchers.ts';
import type { Store } from '../../store/operations.ts';
import type { RoomRecord } from '../../store/rooms/rooms.ts';
import type { RoomDirectory } from '../colyseus/room-directory.ts';
import type { Access } from './access.ts';
import type { HealthCheck } from './health-check.ts';
import type { Network } from './network.ts';

/** What the routes work with. */
export interface HttpServices {
  config: Config;
  access: Access;
  store: Store;
  packs: PackLoader;
  pictures: HostPictures;
  previews: Previews;
  packBalance: PackBalance;
  houseWeapons: HouseWeapons;
  directory: RoomDirectory;
  network: Network;
  /** Has a room that the host has just made run by some process. */
  startRoom: (record: RoomRecord) => Promise<void>;
  dealer: Dealer;
  runPages: RunPages;
  runWatchers: RunWatchers;
  metrics: Metrics;
  checkHealth: HealthCheck;
  tickets: Tickets;
  log: Logger;
  /** Where the site starts as browsers see it, such as `/` or `/arena/`. */
  basePath: string;
  /** The folder of the built page. */
  pagesDir: string;
}
