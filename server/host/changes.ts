// Orders that are to last. The room itself stores each, and then goes by what the store holds.
import type { MemberStatus } from '../../shared/api/console.ts';
import { badgeOf } from '../guests/badge.ts';
import { onceStoreIsBack } from '../store/recovering.ts';
import type { RoomRecord } from '../store/rooms.ts';
import type { Post } from './post.ts';

/** A write that fails may have been made all the same, so the room then finds out when it can. */
async function change<T>(post: Post, write: Promise<unknown>, follow: () => Promise<T>) {
  try {
    await write;
    return await follow();
  } catch (error) {
    void onceStoreIsBack(follow, () => post.isOpen());
    throw error;
  }
}

export function changeRecord(post: Post, write: (room: string) => Promise<unknown>) {
  const { crowd, store } = post;
  const { id } = crowd.record;
  return change(post, write(id), async (): Promise<RoomRecord> => {
    const record = (await store.roomById(id)) ?? crowd.record;
    const newSeason = record.season !== crowd.record.season;
    await post.adopt(record);
    if (newSeason) await clearTheBooks(post);
    return record;
  });
}

/** Nothing may stay staked, since only then does a wallet start afresh. */
async function clearTheBooks({ arena, crowd, audience, store }: Post): Promise<void> {
  await arena.rounds.cancel();
  await arena.bookmaker.payWhatIsOwed();
  const told = crowd.people.map(async ({ id: guest }) => {
    const wallet = await store.walletOf({ room: crowd.record.id, guest });
    audience.tellGuest(guest, { kind: 'wallet', wallet, payouts: [] });
  });
  await Promise.all(told);
}

export function changeStatus(post: Post, guest: string, wanted: MemberStatus): Promise<void> {
  const { arena, crowd, store } = post;
  const member = { room: crowd.record.id, guest };
  return change(post, store.setMemberStatus({ ...member, status: wanted }), async () => {
    const status = await store.memberStatus(member);
    if (status === undefined) return;
    if (status !== 'welcome') arena.queue.turnAway(guest);
    if (status === 'banned') arena.feed.hideNames([badgeOf(guest)]);
    else arena.feed.hiddenBadges.delete(badgeOf(guest));
    crowd.setStatus(guest, status);
  });
}
