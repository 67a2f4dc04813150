import type { Logger } from 'pino';
import type { Config } from '../config.ts';
import type { Shelf } from '../content/shelf.ts';
import type { Tickets } from '../guests/tickets.ts';
import type { CheckUp } from '../operations/check-up.ts';
import type { Metrics } from '../operations/metrics.ts';
import type { Keeper } from '../sockets/keeper.ts';
import type { Lobby } from '../sockets/lobby.ts';
import type { Store } from '../store/operations.ts';
import type { Access } from './access.ts';

/** What the routes work with. */
export interface HttpServices {
  config: Config;
  access: Access;
  store: Store;
  shelf: Shelf;
  lobby: Lobby;
  keeper: Keeper;
  metrics: Metrics;
  checkUp: CheckUp;
  tickets: Tickets;
  log: Logger;
  /** Where the site starts as browsers see it, such as `/` or `/arena/`. */
  basePath: string;
  /** The folder of the built page. */
  pagesDir: string;
}
