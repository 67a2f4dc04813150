import { EventEmitter, once } from 'node:events';
import { Client } from '@colyseus/sdk';
import { Channel, type Notice } from '../../../shared/room/protocol.ts';

/** A fight, and when it began. */
export interface Showing {
  atMs: number;
  keyframe?: Uint8Array;
  batches: Uint8Array[];
  /** Of each batch. */
  arrivalsMs: number[];
}

/** A spectator who reads what is sent, and notes when it came. */
export async function observe(port: number, roomId: string, cookie = '') {
  const room = await new Client(`http://127.0.0.1:${port}`, { headers: { cookie } }).joinById(
    roomId,
  );
  room.reconnection.enabled = false;
  const showings: Showing[] = [];
  const heard: (Notice & { atMs: number })[] = [];
  const news = new EventEmitter();
  room.onMessage(Channel.batch, (batch: Uint8Array) => {
    showings.at(-1)!.batches.push(batch.slice());
    showings.at(-1)!.arrivalsMs.push(performance.now());
    news.emit('batch');
  });
  room.onMessage(Channel.notice, (notice: Notice) => {
    const now = performance.now();
    if (notice.kind === 'track') {
      const keyframe = notice.keyframe?.slice();
      showings.push({ atMs: now - notice.seconds * 1000, keyframe, batches: [], arrivalsMs: [] });
    }
    heard.push({ ...notice, atMs: now });
    news.emit(notice.kind);
  });
  await once(news, 'welcome');

  return {
    showings,
    heard,
    /** Those of the latest match to have been announced. */
    markets() {
      const last = heard.findLast(
        (notice) => notice.kind === 'announce' || notice.kind === 'welcome',
      );
      return last?.kind === 'announce' ? last.markets : (last?.view.markets ?? []);
    },
    next: (kind: Notice['kind'] | 'batch') => once(news, kind),
    request: (type: string, payload: object) => room.request(type, payload),
    leave: () => room.connection.close(),
  };
}

export type Observer = Awaited<ReturnType<typeof observe>>;
