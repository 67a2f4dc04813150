import { matchMaker } from '@colyseus/core';
import { toTicks } from '../../../shared/track/ticks.ts';
import { hostRooms } from '../stock/host.ts';
import { StockPhysics } from '../stock/physics.ts';
import { StockRoom } from '../stock/room.ts';
import { type Cue, scriptOf } from '../stock/script.ts';
import { beMeasured } from './measured-server.ts';
import type { Showing } from './observer.ts';

/** Plays each fight at the moment when ours did, and rests in between as ours did. */
class TimetableRoom extends StockRoom {
  private waiting: { atMs: number; script: Cue[] }[] = [];
  private physics = new StockPhysics();
  private tick = 0;

  override onCreate({ timetable }: { timetable: Showing[] }) {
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

await beMeasured(async ({ timetables }: { timetables: Showing[][] }) => {
  const { port } = await hostRooms({ stock: TimetableRoom });
  const rooms: TimetableRoom[] = [];
  for (const timetable of timetables) {
    const { roomId } = await matchMaker.createRoom('stock', { timetable });
    rooms.push(matchMaker.getLocalRoomById(roomId) as TimetableRoom);
  }
  const onStart = () => rooms.forEach((room) => room.start());
  return { port, roomIds: rooms.map(({ roomId }) => roomId), onStart };
});
