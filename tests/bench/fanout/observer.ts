import { EventEmitter, once } from 'node:events';
import { Client } from '@colyseus/sdk';
import { Channel, type Notice } from '../../../shared/protocol.ts';

/** A fight, and when it began. */
export interface Showing {
  atMs: number;
  batches: Uint8Array[];
}

/** The one spectator in each of our rooms who reads what is sent, for the baseline to play again. */
export async function observe(port: number, roomId: string) {
  const room = await new Client(`http://127.0.0.1:${port}`).joinById(roomId);
  room.reconnection.enabled = false;
  const showings: Showing[] = [];
  const notices = new EventEmitter();
  room.onMessage(Channel.batch, (batch: Uint8Array) =>
    showings.at(-1)!.batches.push(batch.slice()),
  );
  room.onMessage(Channel.notice, (notice: Notice) => {
    if (notice.kind === 'track')
      showings.push({ atMs: performance.now() - notice.seconds * 1000, batches: [] });
    notices.emit(notice.kind);
  });

  return {
    nextLock: () => once(notices, 'lock'),
    timetableFrom: (start: number) =>
      showings.map(({ atMs, batches }) => ({ atMs: atMs - start, batches })),
  };
}
