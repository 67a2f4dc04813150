import type { Logger } from 'pino';
import { MAIN_ROOM } from '../shared/room/protocol.ts';
import type { RoomSettings } from '../shared/room/settings.ts';
import { Steward } from './cluster/steward.ts';
import { type Config, packsFolder } from './config.ts';
import { loadCatalog } from './content/catalog.ts';
import { GoodCopies } from './content/good-copies.ts';
import { Shelf } from './content/shelf.ts';
import { Tickets } from './guests/tickets.ts';
import { hostToken } from './host/token.ts';
import { Access } from './http/access.ts';
import { createApp } from './http/app.ts';
import { listen } from './http/listen.ts';
import { turnstile } from './http/turnstile.ts';
import { newSecret } from './ids.ts';
import { Forecaster } from './odds/forecaster.ts';
import { checkUpOn } from './operations/check-up.ts';
import { openLog } from './operations/log.ts';
import { Metrics } from './operations/metrics.ts';
import { keepReplaysFor } from './operations/retention.ts';
import { packagePath } from './package-path.ts';
import type { ArenaServices } from './rooms/arena.ts';
import { type Clock, realClock } from './rooms/clock.ts';
import { type Keeper, SoleKeeper } from './sockets/keeper.ts';
import { Lobby } from './sockets/lobby.ts';
import { openStore } from './store/open-store.ts';
import type { Store } from './store/operations.ts';

const FIXED_PACE = { lockSeconds: 3, payoutSeconds: 5, voteSeconds: 12 };

/** For code that starts a server itself, as tests do. No setting or request reaches these. */
export interface Overrides extends Partial<
  Pick<ArenaServices, 'programme' | 'catalog' | 'forecaster' | 'pace'>
> {
  /** What the main room starts with. */
  mainRoom?: Partial<RoomSettings>;
  clock?: Clock;
  log?: Logger;
  pagesDir?: string;
  /** How often the processes of a cluster show that they are alive. */
  rollMs?: number;
}

export interface RunningServer {
  port: number;
  hostToken: string;
  log: Logger;
  /** Pays or refunds every open bet, and lets go of everything. A second call does nothing. */
  stop(): Promise<void>;
}

/** What every process of a cluster must have alike, and a lone server makes for itself. */
async function secretsOf(config: Config, store: Store) {
  if (!config.redisUrl) return { token: hostToken(config), ticketKey: newSecret() };
  const agreed = (name: string) => store.agreeOnSecret({ name, value: newSecret() });
  return { token: config.adminToken ?? (await agreed('host')), ticketKey: await agreed('tickets') };
}

async function backplaneOf({ redisUrl }: Config, log: Logger) {
  if (redisUrl === undefined) return undefined;
  const { openBackplane } = await import('./cluster/backplane.ts');
  return openBackplane(redisUrl, log);
}

/** A process can run one server at a time, because Colyseus keeps its matchmaker in globals. */
export async function startServer(config: Config, overrides: Overrides = {}) {
  const { betSeconds, publicUrl, redisUrl, replayDays, logLevel } = config;
  const { clock = realClock, log = openLog(logLevel), rollMs } = overrides;
  const { pagesDir = packagePath('dist/client') } = overrides;
  await using parts = new AsyncDisposableStack();

  // The port comes first, so that a second start is turned away before it touches the data.
  const listener = parts.use(await listen(config));
  const metrics = new Metrics();
  const storeOptions = { clustered: redisUrl !== undefined, watch: metrics.watchStore };
  const store = parts.use(await openStore(config, storeOptions));
  if (replayDays) parts.use(keepReplaysFor(replayDays, store, log));
  const copies = new GoodCopies(config.dataDir);
  const shelf = parts.use(new Shelf(packsFolder(config), loadCatalog(), log, copies));
  await shelf.watch();
  const { token, ticketKey } = await secretsOf(config, store);
  const tickets = new Tickets(ticketKey, overrides.clock && (() => clock.now()));
  const backplane = await backplaneOf(config, log);
  const lobby = parts.use(await Lobby.open(log, backplane));

  const catalog = () => shelf.catalog();
  const forecaster = await Forecaster.open({ store, catalog, log });
  const pace = { ...FIXED_PACE, betSeconds };
  const services = { store, catalog, forecaster, pace, tickets, ...overrides, clock, log };
  const keeper: Keeper = backplane
    ? new Steward({ lobby, backplane, store, services, rollMs })
    : new SoleKeeper(lobby, services);
  // Together, or rooms would wait in turn for the chances of matches that will never be played.
  parts.defer(async () => {
    await Promise.all([keeper.stop(), forecaster[Symbol.asyncDispose]()]);
  });
  await store.openRoom({ id: MAIN_ROOM, name: 'Main arena', ...overrides.mainRoom });
  await keeper.start();

  const basePath = publicUrl?.pathname ?? '/';
  const access = new Access({ token, salt: await store.siteSalt(undefined) }, store, basePath);
  const site = {
    config,
    access,
    store,
    shelf,
    lobby,
    keeper,
    tickets,
    metrics,
    checkUp: checkUpOn(store, lobby),
    log,
    basePath,
    pagesDir,
  };
  listener.serve(createApp(site), turnstile(site));
  const running = parts.move();
  return {
    port: listener.port,
    hostToken: token,
    log,
    stop: () => running.disposeAsync(),
  } satisfies RunningServer;
}
