import type { MemberStatus, RoomReport } from '../../shared/api/console.ts';
import { InputError } from '../../shared/input-error.ts';
import type { PlaylistEntry } from '../../shared/room/playlist.ts';
import type { MatchCard, Screening } from '../../shared/room/protocol.ts';
import type { RoomSettings } from '../../shared/room/settings.ts';
import type { Contestant } from '../rooms/line-up.ts';
import type { SettingsChange } from '../store/rooms.ts';
import { changeRecord, changeStatus } from './changes.ts';
import { findPeople } from './people.ts';
import type { Post } from './post.ts';
import { stagedIn } from './staging.ts';

type Target = { guest: string };

const sidesOf = (match: MatchCard | undefined) => match?.lineup.map(({ name }) => name) ?? [];

/** All that a host can ask of a running room. Each takes and gives JSON, which crosses processes. */
const ORDERS = {
  async configure(post: Post, order: SettingsChange) {
    let stale: (keyof RoomSettings)[] = [];
    const record = await changeRecord(post, async (id) => {
      stale = await post.store.configureUnlessStale({ ...order, id });
    });
    return { record, stale };
  },
  renewInvitation: (post: Post) => changeRecord(post, post.store.renewInvitation),
  beginSeason: (post: Post) => changeRecord(post, post.store.startSeason),
  setStatus: (post: Post, { guest, status }: Target & { status: MemberStatus }) =>
    changeStatus(post, guest, status),
  close: (post: Post) => post.close(),

  /** If the refund were not stored, a restart would pay the match that viewers saw called off. */
  async cancel({ arena, store }: Post) {
    await store.checkWritable(undefined).catch(() => {
      throw new InputError('No refund can be saved just now, so nothing was called off.');
    });
    await arena.rounds.cancel();
  },

  async stage({ arena }: Post, { entry, cast }: { entry: PlaylistEntry; cast: Contestant[] }) {
    const id = await arena.promoter.stage(entry, cast);
    // It is gone from the list if the room was just then looking for its next match.
    const { after = 'the match on show' } = stagedIn(arena).find((match) => match.id === id) ?? {};
    return { id, after };
  },
  unstage: ({ arena }: Post, { id }: { id: string }) => arena.promoter.unstage(id),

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
  turnAway: ({ arena }: Post, { guest }: Target) => arena.queue.turnAway(guest),

  kick({ arena, crowd }: Post, { guest }: Target) {
    arena.queue.remove(guest);
    crowd.remove(guest, 'kicked');
  },

  report({ arena, crowd }: Post): Omit<RoomReport, 'path'> {
    const { current, next } = arena.feed.view;
    const { settings, season } = crowd.record;
    const stagedMatches = stagedIn(arena);
    return {
      settings,
      season,
      onShow: sidesOf(current),
      upNext: sidesOf(next),
      staged: stagedMatches.map(({ title }) => title),
      stagedMatches,
      chat: crowd.chat.recent,
      entrants: arena.queue.held().map(({ guest, name, face }) => ({ guest, name, face })),
    };
  },

  people: (post: Post, { find }: { find: string }) => findPeople(post, find),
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
