import { type Logger, pino } from 'pino';
import { MAIN_ROOM } from '../shared/protocol.ts';
import type { RoomSettings } from '../shared/room-settings.ts';
import { type Config, packsFolder } from './config.ts';
import { loadCatalog } from './content/catalog.ts';
import { Shelf } from './content/shelf.ts';
import { Tickets } from './guests/tickets.ts';
import { hostToken } from './host/token.ts';
import { Access } from './http/access.ts';
import { createApp } from './http/app.ts';
import { listen } from './http/listen.ts';
import { isOwnOrigin } from './http/origin.ts';
import { packagePath } from './package-path.ts';
import type { ArenaServices } from './rooms/arena.ts';
import { Forecaster } from './rooms/chances.ts';
import { type Clock, realClock } from './rooms/clock.ts';
import { openLobby } from './sockets/lobby.ts';
import { ArenaTransport } from './sockets/transport.ts';
import { openStore } from './store/open-store.ts';

const LOCK_SECONDS = 3;
const PAYOUT_SECONDS = 5;
const VOTE_SECONDS = 12;

/** For code that starts a server itself, as tests do. No setting or request reaches these. */
export interface Overrides extends Partial<
  Pick<ArenaServices, 'programme' | 'catalog' | 'forecaster' | 'pace'>
> {
  /** What the main room starts with. */
  mainRoom?: Partial<RoomSettings>;
  clock?: Clock;
  log?: Logger;
  pagesDir?: string;
}

export interface RunningServer {
  port: number;
  hostToken: string;
  /** Pays or refunds every open bet, and lets go of everything. A second call does nothing. */
  stop(): Promise<void>;
}

/** A process can run one server at a time, because Colyseus keeps its matchmaker in globals. */
export async function startServer(config: Config, overrides: Overrides = {}) {
  const { clock = realClock, log = pino(), pagesDir = packagePath('dist/client') } = overrides;
  await using parts = new AsyncDisposableStack();

  // The port comes first, so that a second start is turned away before it touches the data.
  const listener = parts.use(await listen(config));
  const store = parts.use(await openStore(config.dataDir));
  const forecaster = parts.use(new Forecaster(store));
  const shelf = parts.use(new Shelf(packsFolder(config), loadCatalog(), log));
  await shelf.watch();
  const catalog = () => shelf.catalog();
  const { betSeconds, publicUrl } = config;
  const pace = {
    betSeconds,
    lockSeconds: LOCK_SECONDS,
    payoutSeconds: PAYOUT_SECONDS,
    voteSeconds: VOTE_SECONDS,
  };
  const tickets = new Tickets(clock);

  const transport = new ArenaTransport(listener.server, (request) => isOwnOrigin(request, config));
  const services = { store, catalog, forecaster, pace, tickets, ...overrides, clock, log };
  const lobby = parts.use(await openLobby(transport, services));
  await store.openRoom({ id: MAIN_ROOM, name: 'Main arena', ...overrides.mainRoom });
  for (const record of await store.listRooms(undefined)) await lobby.open(record);

  const basePath = publicUrl?.pathname ?? '/';
  const token = hostToken(config);
  const access = new Access({ token, salt: await store.siteSalt(undefined) }, store, basePath);
  listener.serve(
    createApp({ config, access, store, shelf, lobby, tickets, log, basePath, pagesDir }),
  );
  const running = parts.move();
  return {
    port: listener.port,
    hostToken: token,
    stop: () => running.disposeAsync(),
  } satisfies RunningServer;
}
