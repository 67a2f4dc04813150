// The baseline's server, which `fanout` forks and sends a timetable for each room.
import { once } from 'node:events';
import { matchMaker } from '@colyseus/core';
import { Playhead } from '../../../shared/track/playhead.ts';
import { toTicks } from '../../../shared/track/ticks.ts';
import { hostRooms } from './host.ts';
import { ExpertPhysics } from './physics.ts';
import { ExpertRoom } from './room.ts';
import { type Cue, scriptOf } from './script.ts';

type Timetable = { atMs: number; batches: Uint8Array[] }[];

/** Plays each fight at the moment when ours did, and rests in between as ours did. */
class TimetableRoom extends ExpertRoom {
  private waiting: { atMs: number; script: Cue[] }[] = [];
  private physics = new ExpertPhysics();
  private tick = 0;

  override onCreate({ timetable }: { timetable: Timetable }) {
    this.waiting = timetable.map(({ atMs, batches }) => {
      const playhead = new Playhead();
      for (const batch of batches) playhead.append(batch);
      return { atMs, script: scriptOf(playhead) };
    });
  }

  start(origin: number) {
    this.setTimestep(() => this.catchUp(performance.now() - origin));
  }

  /** Plays what came before the measured time. */
  skipToStart() {
    while (this.catchUp(0));
    this.broadcastPatch();
  }

  /** Says whether a fight has ended. */
  private catchUp(nowMs: number): boolean {
    const [fight] = this.waiting;
    if (!fight || nowMs < fight.atMs) return false;
    const due = Math.min(fight.script.length, toTicks((nowMs - fight.atMs) / 1000));
    if (this.tick === 0 && due > 0) this.lockBets();
    this.poses = () => this.physics.poses();
    while (this.tick < due) {
      const cue = fight.script[this.tick++]!;
      this.physics.step(cue);
      this.play(cue);
    }
    if (this.tick < fight.script.length) return false;
    this.waiting.shift();
    this.physics = new ExpertPhysics();
    this.tick = 0;
    this.finish();
    return true;
  }
}

process.send!('ready');
const [timetables] = await once(process, 'message');
const { port } = await hostRooms({ expert: TimetableRoom });
const rooms: TimetableRoom[] = [];
for (const timetable of timetables) {
  const { roomId } = await matchMaker.createRoom('expert', { timetable });
  rooms.push(matchMaker.getLocalRoomById(roomId) as TimetableRoom);
}
process.on('message', (message) => {
  if (message !== 'start') return;
  for (const room of rooms) room.skipToStart();
  const origin = performance.now();
  for (const room of rooms) room.start(origin);
  process.send!('started');
});
process.send!({ port, roomIds: rooms.map(({ roomId }) => roomId) });
