// Both rooms are driven by hand, faster than real time, at the beat that each keeps when live.
import { matchMaker, Room } from '@colyseus/core';
import { Match, playMatch } from '../../shared/modes/match.ts';
import { BATCH_SECONDS, Channel } from '../../shared/room/protocol.ts';
import { Playhead } from '../../shared/track/playhead.ts';
import { TICKS_PER_SECOND, toSeconds, toTicks } from '../../shared/track/ticks.ts';
import { hostRooms } from './expert/host.ts';
import { ExpertRoom, PATCHES_PER_SECOND } from './expert/room.ts';
import { scriptOf } from './expert/script.ts';
import { type Fight, fightCases } from './fights.ts';
import { spectate } from './rig/spectator.ts';
import { type Case, progress, type Suite } from './suite.ts';

class TrackRoom extends Room {
  /** Gives the seconds that it showed. */
  show({ spec, seed }: Fight) {
    const match = new Match(spec, seed);
    while (!match.over) {
      match.step();
      if (!match.over && match.tick % toTicks(BATCH_SECONDS) !== 0) continue;
      this.broadcastBytes(Channel.batch, match.track.takeBatch(), {});
    }
    return toSeconds(match.tick);
  }
}

class SchemaRoom extends ExpertRoom {
  show({ spec, seed }: Fight) {
    const track = playMatch(spec, seed).track.whole();
    const playhead = Playhead.of(track);
    this.poses = () => playhead.scene.entities.values();
    scriptOf(Playhead.unchecked(track)).forEach((cue, tick) => {
      playhead.advance(toSeconds(tick));
      this.play(cue);
      if (tick % (TICKS_PER_SECOND / PATCHES_PER_SECOND) === 0) this.broadcastPatch();
    });
    return playhead.end;
  }
}

const ROOMS = { ours: TrackRoom, baseline: SchemaRoom };

/** Each fight gets a new room, whose viewer is seated before the count begins. */
async function bytesASecond(port: number, side: keyof typeof ROOMS, fights: Fight[]) {
  let [bytes, seconds] = [0, 0];
  for (const fight of fights) {
    const { roomId } = await matchMaker.createRoom(side, {});
    const room = matchMaker.getLocalRoomById(roomId) as TrackRoom | SchemaRoom;
    const viewer = await spectate(port, roomId);
    const before = await viewer.bytesReceived();
    seconds += room.show(fight);
    bytes += (await viewer.bytesReceived()) - before;
    await room.disconnect();
  }
  return bytes / seconds;
}

export const measure: Suite['measure'] = async ({ quick }) => {
  const { port, close } = await hostRooms(ROOMS);
  const cases: Case[] = [];
  for (const { name, fights } of fightCases(quick)) {
    progress(`wire ${name}…`);
    const ours = await bytesASecond(port, 'ours', fights);
    const baseline = await bytesASecond(port, 'baseline', fights);
    cases.push({ name, unit: 'bytes per viewer per s', ours, baseline, better: 'lower' });
  }
  await close();
  return cases;
};
