import type { MemberStatus, Person, RoomReport } from '../../shared/console.ts';
import { InputError } from '../../shared/input-error.ts';
import type { PlaylistEntry } from '../../shared/playlist.ts';
import type { MatchCard, Screening } from '../../shared/protocol.ts';
import type { RoomSettings } from '../../shared/room-settings.ts';
import type { Contestant } from '../rooms/line-up.ts';
import { changeRecord, changeStatus } from './changes.ts';
import type { Post } from './post.ts';

/** The console finds the rest by name. */
const MOST_PEOPLE_LISTED = 100;

type Target = { guest: string };

const sidesOf = (match: MatchCard | undefined) => match?.lineup.map(({ name }) => name) ?? [];

/** All that a host can ask of a running room. Each takes and gives JSON, which crosses processes. */
const ORDERS = {
  configure: (post: Post, change: Partial<RoomSettings>) =>
    changeRecord(post, (id) => post.store.configureRoom({ ...change, id })),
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
