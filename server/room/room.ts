import { isDeepStrictEqual } from 'node:util';
import type { Logger } from 'pino';
import { NEW_WALLET, type Wallet } from '../../shared/betting/market.ts';
import type { NumberedSettlement } from '../../shared/betting/settlement.ts';
import type { Content } from '../../shared/engine/rules/content.ts';
import { InputError } from '../../shared/input-error.ts';
import { type Series } from '../../shared/modes/formats.ts';
import type { Line } from '../../shared/modes/lines.ts';
import type { Forecasts } from '../../shared/modes/offers.ts';
import { PROTOCOL, type RoomView } from '../../shared/room/protocol.ts';
import type { Reply } from '../../shared/room/refusals.ts';
import type { RoomSettings } from '../../shared/room/settings.ts';
import { Bookmaker } from '../betting/bookmaker.ts';
import type { Clock } from '../clock.ts';
import { badgeOf } from '../guests/badge.ts';
import type { Tickets } from '../guests/tickets.ts';
import type { MatchWorkers } from '../matches/match-workers.ts';
import { Outbox } from '../outbox.ts';
import type { Store } from '../store/operations.ts';
import type { RoomRecord } from '../store/rooms/rooms.ts';
import { Audience, type Viewer } from './audience.ts';
import { Beat } from './beat.ts';
import { beltContenders } from './belt.ts';
import { Crowd } from './crowd.ts';
import { Feed } from './feed.ts';
import { type HostCommand, type HostReply, runHostCommand } from './host-commands.ts';
import type { HouseFields } from './house-fields.ts';
import type { HouseWeapons } from './house-weapons.ts';
import { Party } from './party.ts';
import { Polls } from './polls.ts';
import { Queue } from './queue.ts';
import { settleUnfinished } from './recovery.ts';
import { type Pace, Rounds, overheadsOf } from './rounds.ts';
import { type Programme, Scheduler } from './scheduler.ts';
import { SeasonEnd } from './season-end.ts';
import { readRoom, type StoredRoom } from './stored-room.ts';
import { runViewerCommand, type ViewerCommand } from './viewer-commands.ts';

export interface RoomServices {
  store: Store;
  matches: MatchWorkers;
  odds: Forecasts;
  houseFields: HouseFields;
  houseWeapons: HouseWeapons;
  /** What is in play now. */
  catalog: () => Promise<Content>;
  tickets: Tickets;
  clock: Clock;
  pace: Pace;
  log: Logger;
  /** Takes the place of the playlist. */
  programme?: Programme;
}

/** What a viewer's gateway has checked. Nothing that a client merely says gets into it. */
export interface Credentials {
  /** Of the secret in their cookie. */
  secretHash?: string;
  /** The one that they were let in under, which the host may since have replaced. */
  invitation: string | null;
}

/** A room as its viewers' gateway sees it, whichever process runs it. */
export interface ViewedRoom {
  join(viewer: Viewer, credentials: Credentials): Promise<void>;
  handle(viewer: Viewer, command: ViewerCommand): Promise<Reply>;
  leave(viewer: Viewer): void;
}

/** For whatever has to keep in step with a room. */
export interface RoomWatcher {
  changed?(record: RoomRecord): Promise<void>;
  closed(): Promise<void> | void;
}

export const HOST = 'host';
/** At each of the outbox's tries, so that a crowd does not all fall on a store that has just recovered. */
const DROPPED_AT_ONCE = 200;

/** One room's whole game, with no socket in it. Gateways bring it commands, and carry off what it says. */
export class Room implements ViewedRoom {
  readonly id: string;
  readonly services: RoomServices;
  readonly audience = new Audience();
  readonly outbox: Outbox;
  readonly feed: Feed;
  readonly crowd: Crowd;
  readonly bookmaker: Bookmaker;
  readonly queue: Queue;
  readonly polls: Polls;
  readonly scheduler: Scheduler;
  readonly party: Party;
  readonly rounds: Rounds;
  readonly seasonEnd = new SeasonEnd(this);
  private readonly beat: Beat;
  private readonly watchers: RoomWatcher[] = [];
  /** Those whom the store failed to look up. They watch without a wallet. */
  private readonly unidentified = new Set<Viewer>();
  private closing: Promise<void> | undefined;

  private constructor(record: RoomRecord, services: RoomServices, stored: StoredRoom) {
    const { running, recent, draw } = stored;
    const { audience } = this;
    const { id } = record;
    const { store, clock, log } = services;
    const markets = running.flatMap((each) => each.markets);
    const view: RoomView = {
      id,
      name: record.settings.name,
      phase: 'betting',
      viewers: 0,
      markets,
      series: [],
      queue: {},
      recent,
      ...(draw && { draw }),
    };
    this.id = id;
    this.services = services;
    const outbox = (this.outbox = new Outbox(clock, log));
    const feed = (this.feed = new Feed(view, audience, clock));
    const crowd = (this.crowd = new Crowd(record, audience, { store, clock, outbox }));
    const settings = () => crowd.record.settings;
    const onBigWin = (guest: string, coins: number) => void crowd.bigBets.tellWin(guest, coins);
    const bookmaker = (this.bookmaker = new Bookmaker({
      feed,
      audience,
      store,
      outbox,
      log,
      onBigWin,
    }));
    const queue = (this.queue = new Queue(
      audience,
      (guest, { name }) =>
        crowd.objectTo(guest, name) ?? (settings().approveEntrants ? 'hold' : 'ok'),
      stored.entrants,
    ));
    const polls = (this.polls = new Polls(feed));
    const odds: Forecasts = {
      forecast: (spec) => services.odds.forecast(spec, () => this.rounds.isShowing),
      duelChances: (fighters, content) => services.odds.duelChances(fighters, content),
    };
    const programme = {
      ...services,
      odds,
      room: id,
      queue,
      playlist: () => settings().playlist,
      beltContenders: () => beltContenders(store, crowd.record, queue),
    };
    const scheduler = (this.scheduler = new Scheduler(programme, stored.staged));
    const resumed = running.map(({ series }) => series);
    const overheads = () => overheadsOf(services.pace, settings());
    const save = (chosen: Series) => bookmaker.saveSeriesState(chosen);
    const party = (this.party = new Party(
      { ...services, feed, audience, queue, overheads, save },
      stored.party,
    ));
    const parts = { audience, feed, bookmaker, odds, polls, scheduler, party, settings, resumed };
    this.beat = new Beat(this);
    this.rounds = new Rounds({
      ...services,
      ...parts,
      tellNews: () => this.beat.run(),
      seasonEnd: this.seasonEnd,
    });
  }

  /** Settles whatever the room's last owner left unfinished, and starts its rounds. */
  static async open(record: RoomRecord, shared: RoomServices): Promise<Room> {
    const { id } = record;
    const services = { ...shared, log: shared.log.child({ room: id }) };
    const stored = await readRoom(id, services);
    const room = new Room(record, services, stored);
    room.feed.hideNames(stored.banned.map(badgeOf));
    room.rounds.start();
    return room;
  }

  watch(watcher: RoomWatcher): void {
    this.watchers.push(watcher);
  }

  /** Every command comes through here, whoever gives it and however it came. */
  handle(actor: Viewer, command: ViewerCommand): Promise<Reply>;
  handle(actor: typeof HOST, command: HostCommand): Promise<HostReply>;
  async handle(
    actor: Viewer | typeof HOST,
    command: ViewerCommand | HostCommand,
  ): Promise<Reply | HostReply> {
    if (actor === HOST) return runHostCommand(this, command as HostCommand);
    try {
      return await runViewerCommand(this, actor, command as ViewerCommand);
    } catch (error) {
      this.services.log.error(error, `A request to ${command.type} failed`);
      return 'unavailable';
    }
  }

  async join(viewer: Viewer, { secretHash, invitation }: Credentials): Promise<void> {
    const { audience, feed, crowd } = this;
    audience.add(viewer);
    const known = secretHash === undefined ? undefined : await this.recognise(viewer, secretHash);
    const needed = crowd.record.invitation;
    if (this.closing || (needed !== null && needed !== invitation)) return viewer.close();

    const view = { ...feed.view, viewers: audience.size + 1 };
    const fresh = this.unidentified.has(viewer) ? undefined : this.newWallet();
    audience.greet(viewer, [
      {
        kind: 'welcome',
        protocol: PROTOCOL,
        view,
        wallet: known?.wallet ?? fresh,
        guestName: known?.name,
      },
      ...feed.catchUp(),
      ...crowd.catchUp(),
    ]);
    if (known) this.tellOwnNews(known);
  }

  /** For a viewer who has become a guest since they joined. */
  async identify(viewer: Viewer, guest: string): Promise<Reply> {
    const known = await this.lookUp(viewer, guest);
    if (!known) return 'anonymous';
    const { name, wallet } = known;
    this.audience.tellGuest(
      guest,
      { kind: 'guest', name },
      { kind: 'wallet', wallet, payouts: [] },
    );
    this.tellOwnNews(known);
    return 'ok';
  }

  leave(viewer: Viewer): void {
    this.unidentified.delete(viewer);
    this.crowd.leave(viewer);
  }

  openLines(): Line[] {
    return this.party.series ? ['ring'] : this.scheduler.openLines();
  }

  /** Runs by the stored settings from now on. */
  async reload(): Promise<void> {
    const { audience, feed, crowd, queue } = this;
    const record = (await this.services.store.roomById(this.id)) ?? crowd.record;
    const before = crowd.record;
    const { invitation, settings, season } = record;
    crowd.adopt(record);
    if (invitation !== null && invitation !== before.invitation) audience.dropAll();
    if (settings.name !== feed.view.name) feed.tell({ kind: 'rename', name: settings.name });
    const vetting = ({ wordFilter, allowedNames, approveEntrants }: RoomSettings) => [
      wordFilter,
      allowedNames,
      approveEntrants,
    ];
    if (!isDeepStrictEqual(vetting(settings), vetting(before.settings)))
      queue.vetAgain(settings.approveEntrants && !before.settings.approveEntrants);
    if (!settings.approveEntrants) for (const { guest } of queue.held()) queue.approve(guest);
    for (const watcher of this.watchers) await watcher.changed?.(record);
    // Nothing may stay staked, since only then does a wallet start afresh.
    if (season !== before.season) await this.rounds.cancel();
    else if (settings.startingCoins === before.settings.startingCoins) return;
    for (const viewer of audience.anonymous()) {
      if (!this.unidentified.has(viewer))
        viewer.send([{ kind: 'wallet', wallet: this.newWallet(), payouts: [] }]);
    }
    await this.outbox.send('refresh every wallet', () => this.bookmaker.refresh(audience.guests()));
  }

  /**
   * Stops the rounds, pays or refunds every match, and sends everyone away. A series waits for the
   * room to open again, unless that is never to happen.
   */
  close({ forGood = false } = {}): Promise<void> {
    if (this.closing && forGood)
      throw new InputError('That room is closing or changing hands. Try again.');
    return (this.closing ??= this.settleUp(forGood).finally(async () => {
      for (const watcher of this.watchers) await watcher.closed();
    }));
  }

  /** What a viewer has who is not a guest yet. */
  private newWallet(): Wallet {
    return { ...NEW_WALLET, balance: this.crowd.record.settings.startingCoins };
  }

  private async settleUp(forGood: boolean): Promise<void> {
    await this.rounds.stop();
    await this.beat.saveQueue();
    // First, or a match that viewers saw called off would be played out and paid.
    await this.outbox.close();
    await settleUnfinished(this.id, this.services);
    if (forGood) await this.services.store.closeRoom({ room: this.id });
  }

  /** If the store fails they watch all the same. Once it answers they are dropped, and join as themselves. */
  private async recognise(viewer: Viewer, secretHash: string) {
    const { store, log } = this.services;
    try {
      const guest = await store.guestBySecretHash(secretHash);
      return guest && (await this.lookUp(viewer, guest.id));
    } catch (error) {
      log.error(error, 'The store failed to look up a guest');
      if (this.audience.includes(viewer)) this.unidentified.add(viewer);
      this.dropUnidentifiedLater(secretHash);
      return undefined;
    }
  }

  private dropUnidentifiedLater(secretHash: string): void {
    const { store } = this.services;
    this.outbox.keep('look up guests', async () => {
      const guest = await store.guestBySecretHash(secretHash);
      if (guest) await store.walletOf({ room: this.id, guest: guest.id });
      for (const viewer of [...this.unidentified].slice(0, DROPPED_AT_ONCE)) {
        this.unidentified.delete(viewer);
        viewer.close();
      }
      if (this.unidentified.size > 0) this.dropUnidentifiedLater(secretHash);
    });
  }

  /** The viewer is bound to the guest first, so that no payout falls between the two. */
  private async lookUp(viewer: Viewer, guest: string) {
    const { store } = this.services;
    const key = { room: this.id, guest };
    const [person, wallet, unseen] = await Promise.all([
      this.crowd.arrive(viewer, guest),
      store.walletOf(key),
      store.unseenSettlements(key),
    ]);
    return person && { guest, name: person.name, wallet, unseen };
  }

  private tellOwnNews({ guest, unseen }: { guest: string; unseen: NumberedSettlement[] }): void {
    this.queue.tell(guest);
    this.party.tell(guest);
    if (unseen.length > 0) this.audience.tellGuest(guest, { kind: 'unseen', settlements: unseen });
  }
}
