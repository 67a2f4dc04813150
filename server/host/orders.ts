import type { MemberStatus, Person, RoomReport } from '../../shared/console.ts';
import { InputError } from '../../shared/input-error.ts';
import type { PlaylistEntry } from '../../shared/playlist.ts';
import type { MatchCard, Screening } from '../../shared/protocol.ts';
import type { RoomSettings } from '../../shared/room-settings.ts';
import type { Crowd } from '../crowd/crowd.ts';
import type { Arena } from '../rooms/arena.ts';
import type { Contestant } from '../rooms/line-up.ts';
import type { Audience } from '../sockets/audience.ts';
import type { Store } from '../store/operations.ts';
import type { RoomRecord } from '../store/rooms.ts';

/** The console finds the rest by name. */
const MOST_PEOPLE_LISTED = 100;

/** What a running room lends to its orders. */
export interface Post {
  arena: Arena;
  crowd: Crowd;
  audience: Audience;
  store: Store;
  /** Runs by this record from now on, and gives it back. */
  adopt(record: RoomRecord): Promise<RoomRecord>;
  /** Resolves once every match is settled and everyone has been sent away. */
  close(): Promise<void>;
}

type Target = { guest: string };

const sidesOf = (match: MatchCard | undefined) => match?.lineup.map(({ name }) => name) ?? [];

/**
 * All that a host can ask of a running room. Each takes and gives JSON, which crosses processes.
 * The room itself stores what is to last, so an order that does not reach it changes nothing.
 */
const ORDERS = {
  configure: async (post: Post, change: Partial<RoomSettings>) =>
    post.adopt(await post.store.configureRoom({ ...change, id: post.crowd.record.id })),
  renewInvitation: async (post: Post) =>
    post.adopt(await post.store.renewInvitation(post.crowd.record.id)),
  close: (post: Post) => post.close(),
  cancel: ({ arena }: Post) => arena.rounds.cancel(),

  /** Nothing may stay staked, since only then does a wallet start afresh. */
  async beginSeason(post: Post) {
    const { arena, crowd, audience, store } = post;
    await post.adopt(await store.startSeason(crowd.record.id));
    await arena.rounds.cancel();
    const told = crowd.people.map(async ({ id: guest }) => {
      const wallet = await store.walletOf({ room: crowd.record.id, guest });
      audience.tellGuest(guest, { kind: 'wallet', wallet, payouts: [] });
    });
    await Promise.all(told);
  },

  stage: ({ arena }: Post, { entry, cast }: { entry: PlaylistEntry; cast: Contestant[] }) =>
    arena.promoter.stage(entry, cast),

  screen: ({ arena }: Post, { screening }: { screening?: Screening }) =>
    arena.rounds.screen(screening),

  /** Only the fighter that the host was looking at, since an entrant can change theirs meanwhile. */
  approve({ arena }: Post, { guest, name, face }: Target & { name: string; face: string }) {
    const entry = arena.queue.held().find((each) => each.guest === guest);
    if (entry?.name !== name || entry.face !== face) {
      throw new InputError('That entrant has left, or has changed their fighter. Look again.');
    }
    arena.queue.approve(guest);
  },
  turnAway: ({ arena }: Post, { guest }: Target) => arena.queue.remove(guest),

  async setStatus(post: Post, { guest, status }: Target & { status: MemberStatus }) {
    const { arena, crowd, store } = post;
    await store.setMemberStatus({ room: crowd.record.id, guest, status });
    if (status !== 'welcome') arena.queue.remove(guest);
    crowd.setStatus(guest, status);
  },
  kick({ arena, crowd }: Post, { guest }: Target) {
    arena.queue.remove(guest);
    crowd.remove(guest, 'kicked');
  },

  report({ arena, crowd }: Post): Omit<RoomReport, 'path'> {
    const { current, next } = arena.feed.view;
    const { settings, season } = crowd.record;
    return {
      settings,
      season,
      onShow: sidesOf(current),
      upNext: sidesOf(next),
      staged: arena.promoter.stagedTitles,
      chat: crowd.chat.recent,
      entrants: arena.queue.held().map(({ guest, name, face }) => ({ guest, name, face })),
    };
  },

  /** Guests who are here, and those who are away but muted or banned. */
  async people({ crowd, audience, store }: Post, { find }: { find: string }): Promise<Person[]> {
    const away = (await store.sanctionedIn(crowd.record.id))
      .filter(({ id }) => !audience.has(id))
      .map((person) => ({ ...person, present: false }));
    const wanted = find.trim().normalize().toLowerCase();
    return [...crowd.people, ...away]
      .filter(({ name }) => name.toLowerCase().includes(wanted))
      .slice(0, MOST_PEOPLE_LISTED);
  },
};

export type OrderKind = keyof typeof ORDERS;
/** What an order takes besides its post: one object, or nothing. */
export type OrderOf<Kind extends OrderKind> =
  Parameters<(typeof ORDERS)[Kind]> extends [Post, ...infer Details] ? Details : never;
export type AnswerTo<Kind extends OrderKind> = Awaited<ReturnType<(typeof ORDERS)[Kind]>>;

/** A refusal comes back as its sentence, since an error loses its class between processes. */
export async function obey(
  post: Post,
  kind: OrderKind,
  order: unknown,
): Promise<{ answer: unknown } | { refusal: string }> {
  try {
    return { answer: await ORDERS[kind](post, order as never) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}
