import type { Logger } from 'pino';
import { MAIN_ROOM } from '../shared/room/protocol.ts';
import type { RoomSettings } from '../shared/room/settings.ts';
import { Forecaster } from './betting/odds/forecaster.ts';
import { type Clock, realClock } from './clock.ts';
import { type Config, packsFolder } from './config.ts';
import { loadCatalog } from './content/catalog.ts';
import { GoodCopies } from './content/good-copies.ts';
import { HostPictures } from './content/host-pictures.ts';
import { PackLoader } from './content/pack-loader.ts';
import { RoomDirectory } from './gateways/colyseus/room-directory.ts';
import { Access } from './gateways/http/access.ts';
import { createApp } from './gateways/http/app.ts';
import { healthCheckOf } from './gateways/http/health-check.ts';
import { listen } from './gateways/http/listen.ts';
import { Network } from './gateways/http/network.ts';
import { upgrade } from './gateways/http/upgrade.ts';
import { Tickets } from './guests/tickets.ts';
import { PackBalance } from './host/pack-balance.ts';
import { hostToken } from './host/token.ts';
import { newSecret } from './ids.ts';
import { type MatchThread, MatchWorkers } from './matches/match-workers.ts';
import { scoreStoredMatches } from './operations/drama-scores.ts';
import { openLog } from './operations/log.ts';
import { Metrics } from './operations/metrics.ts';
import { keepReplaysFor } from './operations/retention.ts';
import { packagePath } from './package-path.ts';
import { Previews } from './previews/previews.ts';
import { HouseFields } from './room/house-fields.ts';
import { HouseWeapons } from './room/house-weapons.ts';
import type { RoomServices } from './room/room.ts';
import { Dealer } from './runs/dealer.ts';
import { RunPages } from './runs/run-pages.ts';
import { RunWatchers } from './runs/watchers.ts';
import type { Call } from './store/calls.ts';
import { failureTo, nameOf } from './store/connections/place.ts';
import { openStore } from './store/open-store.ts';
import type { Store } from './store/operations.ts';
import type { RoomRecord } from './store/rooms/rooms.ts';
import { ClusterSupervisor } from './supervisors/cluster-supervisor.ts';
import { LocalSupervisor } from './supervisors/local-supervisor.ts';
import type { Supervisor } from './supervisors/supervisor.ts';

const FIXED_PACE = { lockSeconds: 3, payoutSeconds: 7, voteSeconds: 12 };
const RUN_CHANGES = 'run-changes';

/** For code that starts a server itself, as tests do. No setting or request reaches these. */
export interface Overrides extends Partial<
  Pick<RoomServices, 'programme' | 'catalog' | 'odds' | 'pace'>
> {
  /** What the main room starts with. */
  mainRoom?: Partial<RoomSettings>;
  clock?: Clock;
  log?: Logger;
  pagesDir?: string;
  /** The address and port of something that stands in for Twitch's chat. */
  twitchAt?: string;
  /** How often the processes of a cluster show that they are alive. */
  heartbeatMs?: number;
  /** How many duels, and how many royales, a pack's weapon is measured by. */
  measuringFights?: number;
  matchThread?: () => MatchThread;
  /** Hears of each call to the store, for a clock that has to wait for it. */
  onStoreCall?: (answer: Promise<unknown>) => unknown;
}

export interface RunningServer {
  host: string;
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
  const { openBackplane } = await import('./gateways/colyseus/backplane.ts');
  return openBackplane(redisUrl, log);
}

/** A process can run one server at a time, because Colyseus keeps its matchmaker in globals. */
export async function startServer(config: Config, overrides: Overrides = {}) {
  const { betSeconds, publicUrl, redisUrl, replayDays, logLevel } = config;
  const { clock = realClock, log = openLog(logLevel), heartbeatMs } = overrides;
  const { pagesDir = packagePath('dist/client') } = overrides;
  await using parts = new AsyncDisposableStack();

  // The port comes first, so that a second start is turned away before it touches the data.
  const listener = parts.use(await listen(config));
  const metrics = new Metrics();
  function watch(call: Call, answer: Promise<unknown>): void {
    metrics.watchStore(call, answer);
    overrides.onStoreCall?.(answer);
  }
  const store = parts.use(await openStore(config, { clustered: redisUrl !== undefined, watch }));
  parts.use(scoreStoredMatches(store, log));
  const copies = new GoodCopies(config.dataDir);
  const packs = parts.use(new PackLoader(packsFolder(config), loadCatalog(), log, copies));
  const { builtIn } = packs;
  const packBalance = parts.use(
    new PackBalance({ builtIn, store, log, fights: overrides.measuringFights }),
  );
  const houseWeapons = new HouseWeapons(builtIn, store);
  const pictures = new HostPictures(store, packs);
  await packs.watch((inPlay) => {
    packBalance.follow(inPlay);
    // While the store is away, the next look tries again.
    pictures.keepThoseInPlay().catch(() => {});
  });
  const { token, ticketKey } = await secretsOf(config, store);
  const tickets = new Tickets(ticketKey, overrides.clock && (() => clock.now()));
  const backplane = await backplaneOf(config, log);
  const directory = parts.use(await RoomDirectory.open(log, backplane, overrides.twitchAt));
  if (replayDays) {
    const onDeleted = (room: string) => directory.dropDeletedReplays(room);
    parts.use(keepReplaysFor(replayDays, { store, log, onDeleted }));
  }

  const catalog = () => packs.catalog();
  const forecaster = await Forecaster.open({ store, catalog, log });
  const matches = parts.use(new MatchWorkers(overrides.matchThread));
  const pace = { ...FIXED_PACE, betSeconds };
  const services = {
    store,
    matches,
    catalog,
    odds: forecaster,
    houseFields: new HouseFields(),
    houseWeapons,
    pace,
    tickets,
    ...overrides,
    clock,
    log,
  };
  const supervisor: Supervisor = backplane
    ? new ClusterSupervisor({ directory, backplane, store, services, heartbeatMs })
    : new LocalSupervisor(directory, services);
  // Together, or rooms would wait in turn for the chances of matches that will never be played.
  parts.defer(async () => {
    await Promise.all([supervisor.stop(), forecaster[Symbol.asyncDispose]()]);
  });
  await store.openRoom({ id: MAIN_ROOM, name: 'Main arena', ...overrides.mainRoom });
  await supervisor.start();

  function onRunChange(run: string): void {
    runWatchers.changed(run);
    if (backplane) directory.publish(RUN_CHANGES, run);
  }
  const dealer = new Dealer({ store, matches, catalog, log, onChange: onRunChange });
  const runPages = new RunPages(store, dealer, onRunChange);
  const runWatchers = new RunWatchers(store, runPages);
  await directory.subscribe(RUN_CHANGES, (run) => runWatchers.changed(run));

  const basePath = publicUrl?.pathname ?? '/';
  const access = new Access(
    { token, salt: await store.siteSalt(undefined).catch(failureTo(`write to ${nameOf(config)}`)) },
    store,
    basePath,
  );
  const network = new Network(config, listener);
  await network.recall();
  const site = {
    config,
    network,
    access,
    store,
    packs,
    pictures,
    previews: parts.use(new Previews(pagesDir, pictures)),
    packBalance,
    houseWeapons,
    directory,
    startRoom: (record: RoomRecord) => supervisor.open(record),
    dealer,
    runPages,
    runWatchers,
    tickets,
    metrics,
    checkHealth: healthCheckOf(store, directory),
    log,
    basePath,
    pagesDir,
  };
  listener.serve(createApp(site), upgrade(site));
  const running = parts.move();
  return {
    host: network.host,
    port: listener.port,
    hostToken: token,
    log,
    stop: () => running.disposeAsync(),
  } satisfies RunningServer;
}
