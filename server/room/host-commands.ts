// What the host can ask of a room. Each command takes and gives JSON, which crosses processes.
import type { MemberStatus, Overview, RoomReport } from '../../shared/api/console.ts';
import { InputError } from '../../shared/input-error.ts';
import { layoutIn } from '../../shared/modes/layouts.ts';
import type { PartyLength } from '../../shared/modes/party/board.ts';
import type { PlaylistEntry } from '../../shared/room/playlist.ts';
import type { MatchCard, Phase, Screening } from '../../shared/room/protocol.ts';
import { PARTY_PRESETS, type PartyPreset } from '../../shared/room/settings.ts';
import { partyIn } from '../../shared/room/view.ts';
import { badgeOf } from '../guests/badge.ts';
import type { SettingsChange } from '../store/rooms/rooms.ts';
import type { Contestant } from './line-up.ts';
import { findPeople } from './people-search.ts';
import type { Room } from './room.ts';
import { stagedIn } from './staged-matches.ts';

export type RoomSummary = Overview['rooms'][number] & { phase: Phase };
type Target = { guest: string };

const sidesOf = (match: MatchCard | undefined) => match?.lineup.map(({ name }) => name) ?? [];

/** The room goes by what the store holds. A write that fails may have been made, so it then looks later. */
async function writeAndFollow<T>(
  room: Room,
  write: Promise<T>,
  name: string,
  follow: () => Promise<void>,
): Promise<T> {
  try {
    const answer = await write;
    await follow();
    return answer;
  } catch (error) {
    room.outbox.keep(name, follow);
    throw error;
  }
}

const changeRecord = <T>(room: Room, write: Promise<T>) =>
  writeAndFollow(room, write, "read the room's settings", () => room.reload());

const HANDLERS = {
  async configure(room: Room, change: SettingsChange) {
    // An entry that was there before may name one that has left with its pack.
    const kept = new Set(room.crowd.record.settings.playlist.map((entry) => JSON.stringify(entry)));
    const added = change.change.playlist?.filter((entry) => !kept.has(JSON.stringify(entry)));
    for (const entry of added ?? []) layoutIn(await room.services.catalog(), entry);
    const stale = await changeRecord(
      room,
      room.services.store.configureUnlessStale({ ...change, id: room.id }),
    );
    return { record: room.crowd.record, stale };
  },
  renewInvitation: (room: Room) => changeRecord(room, room.services.store.renewInvitation(room.id)),
  beginSeason: (room: Room) => changeRecord(room, room.services.store.startSeason(room.id)),
  close: (room: Room) => room.close({ forGood: true }),

  setStatus(room: Room, { guest, status: wanted }: Target & { status: MemberStatus }) {
    const { queue, feed, crowd, services } = room;
    const member = { room: room.id, guest };
    const write = services.store.setMemberStatus({ ...member, status: wanted });
    return writeAndFollow(room, write, `read the status of ${guest}`, async () => {
      const status = (await services.store.memberOf(member))?.status;
      if (!status) return;
      if (status !== 'welcome') queue.turnAway(guest);
      if (status === 'banned') feed.hideNames([badgeOf(guest)]);
      else feed.hiddenBadges.delete(badgeOf(guest));
      crowd.setStatus(guest, status);
      if (status === 'banned' && room.party.stage === 'podium') await room.rounds.cancel();
    });
  },

  /** If the refund were not stored, a restart would pay the match that viewers saw called off. */
  async cancel({ rounds, services }: Room) {
    await services.store.checkWritable(undefined).catch(() => {
      throw new InputError('No refund can be saved just now, so nothing was called off.');
    });
    await rounds.cancel();
  },

  async stage(room: Room, { entry, cast }: { entry: PlaylistEntry; cast: Contestant[] }) {
    const id = await room.scheduler.stage(entry, cast);
    // It is gone from the list if the room was just then looking for its next match.
    const { after = 'the match on show' } = stagedIn(room).find((match) => match.id === id) ?? {};
    return { id, after };
  },
  unstage: ({ scheduler }: Room, { id }: { id: string }) => scheduler.unstage(id),

  clearDraw: (room: Room) =>
    writeAndFollow(room, room.services.store.clearDraw(room.id), 'read the last draw', async () => {
      if (!(await room.services.store.latestDraw(room.id))) room.feed.tell({ kind: 'clear-draw' });
    }),

  /** Takes the matches whose replays are gone, and so their names, off the room's pages. */
  async dropDeletedReplays({ feed, services }: Room) {
    const { recent, draw } = feed.view;
    const shown = [...recent.map(({ id }) => id), ...(draw ? [draw.match] : [])];
    const kept = await services.store.withReplays(shown);
    const matches = shown.filter((match) => !kept.has(match));
    if (matches.length > 0) feed.tell({ kind: 'replays-deleted', matches });
  },

  /** The programme is called off, and comes back when the party is ended. */
  async openParty(room: Room, { length, preset }: { length: PartyLength; preset?: PartyPreset }) {
    await room.party.open(length);
    if (preset)
      await changeRecord(
        room,
        room.services.store.configureRoom({ id: room.id, ...PARTY_PRESETS[preset] }),
      );
    await room.rounds.cancel();
  },
  async startParty({ party, rounds }: Room) {
    await party.start();
    await rounds.cancel();
  },
  async endParty({ party, rounds, bookmaker }: Room) {
    const series = party.end();
    if (!series) return;
    await rounds.cancel();
    await bookmaker.callOff(series);
  },

  screen: ({ rounds }: Room, { screening }: { screening?: Screening }) => rounds.screen(screening),

  /** Only the fighter that the host was looking at, since an entrant can change theirs meanwhile. */
  approve({ queue }: Room, { guest, name, face }: Target & { name: string; face: string }) {
    const entry = queue.held().find((each) => each.guest === guest);
    if (entry?.name !== name || entry.face !== face) {
      throw new InputError('That entrant has left, or has changed their fighter. Look again.');
    }
    queue.approve(guest);
  },
  turnAway: ({ queue }: Room, { guest }: Target) => queue.turnAway(guest),

  kick({ queue, crowd }: Room, { guest }: Target) {
    queue.remove(guest);
    crowd.remove(guest, 'kicked');
  },

  summary({ id, feed, crowd, audience }: Room): RoomSummary {
    const { name, visibility } = crowd.record.settings;
    return { id, name, phase: feed.view.phase, spectators: audience.size, visibility };
  },

  report(room: Room): Omit<RoomReport, 'path'> {
    const { feed, crowd, queue } = room;
    const { settings, season, seasonEndsAt } = crowd.record;
    const stagedMatches = stagedIn(room);
    return {
      settings,
      season,
      onShow: sidesOf(feed.view.current),
      upNext: sidesOf(feed.view.next),
      staged: stagedMatches.map(({ title }) => title),
      stagedMatches,
      draw: feed.view.draw,
      party: partyIn(feed.view.series),
      lobby: feed.view.lobby ?? [],
      seasonEndsAt,
      chat: crowd.chat.recent,
      entrants: queue.held().map(({ guest, name, face }) => ({ guest, name, face })),
    };
  },

  people: (room: Room, { find }: { find: string }) => findPeople(room, find),
};

export type HostCommandType = keyof typeof HANDLERS;
/** One object, or nothing. */
export type PayloadOf<Type extends HostCommandType> =
  Parameters<(typeof HANDLERS)[Type]> extends [Room, ...infer Payload] ? Payload : never;
export type AnswerTo<Type extends HostCommandType> = Awaited<ReturnType<(typeof HANDLERS)[Type]>>;

export interface HostCommand {
  type: HostCommandType;
  payload: unknown;
}

/** A refusal comes back as its sentence, since an error loses its class between processes. */
export type HostReply = { answer: unknown } | { refusal: string };

export async function runHostCommand(
  room: Room,
  { type, payload }: HostCommand,
): Promise<HostReply> {
  try {
    return { answer: await HANDLERS[type](room, payload as never) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}
