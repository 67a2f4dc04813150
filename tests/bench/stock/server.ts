// The baseline's server, which `fanout` forks and sends a timetable for each room.
import { once } from 'node:events';
import { matchMaker } from '@colyseus/core';
import { toTicks } from '../../../shared/track/ticks.ts';
import { hostRooms } from './host.ts';
import { StockPhysics } from './physics.ts';
import { StockRoom } from './room.ts';
import { type Cue, scriptOf } from './script.ts';

type Timetable = { atMs: number; batches: Uint8Array[] }[];

/** Plays each fight at the moment when ours did, and rests in between as ours did. */
class TimetableRoom extends StockRoom {
  private waiting: { atMs: number; script: Cue[] }[] = [];
  private physics = new StockPhysics();
  private tick = 0;

  override onCreate({ timetable }: { timetable: Timetable }) {
    this.waiting = timetable.map(({ atMs, batches }) => ({ atMs, script: scriptOf(batches) }));
  }

  start() {
    const origin = performance.now();
    this.setTimestep(() => this.catchUp(performance.now() - origin));
  }

  private catchUp(nowMs: number) {
    const [fight] = this.waiting;
    if (!fight || nowMs < fight.atMs) return;
    const due = Math.min(fight.script.length, toTicks((nowMs - fight.atMs) / 1000));
    this.poses = () => this.physics.poses();
    while (this.tick < due) {
      const cue = fight.script[this.tick++]!;
      this.physics.step(cue);
      this.play(cue);
    }
    if (this.tick < fight.script.length) return;
    this.waiting.shift();
    this.physics = new StockPhysics();
    this.tick = 0;
    this.clear();
  }
}

process.send!('ready');
const [timetables] = await once(process, 'message');
const { port } = await hostRooms({ stock: TimetableRoom });
const rooms: TimetableRoom[] = [];
for (const timetable of timetables) {
  const { roomId } = await matchMaker.createRoom('stock', { timetable });
  rooms.push(matchMaker.getLocalRoomById(roomId) as TimetableRoom);
}
process.on('message', (message) => {
  if (message === 'start') for (const room of rooms) room.start();
});
process.send!({ port, roomIds: rooms.map(({ roomId }) => roomId) });
