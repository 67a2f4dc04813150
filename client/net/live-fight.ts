import type { Side } from '../../shared/content/side.ts';
import type { TrackNotice } from '../../shared/room/protocol.ts';
import { viewerFightersIn } from '../../shared/room/viewer-fighters.ts';
import type { Frame } from '../../shared/track/frames.ts';
import type { Look } from '../../shared/track/look.ts';
import { Playhead } from '../../shared/track/playhead.ts';

const looksIn = (frames: Frame[]): Look[] =>
  frames.flatMap(({ events }) =>
    events.flatMap((event) => (event.kind === 'look' ? event.look : [])),
  );

/** The fight on show. Batches are fed to its playhead here; the stage advances it. */
export class LiveFight {
  readonly playhead: Playhead;
  private readonly leadSeconds: number;
  /** When the fight starts or started, in seconds of `performance.now()`. */
  private start: number;
  private namesByBadge = new Map<string, string>();

  constructor({ seconds, leadSeconds, keyframe }: TrackNotice) {
    this.playhead = new Playhead(keyframe);
    this.leadSeconds = leadSeconds;
    this.start = performance.now() / 1000 - seconds;
  }

  /** The seconds of the fight that every viewer should be seeing now: 0 until it starts. */
  showTime(): number {
    return Math.max(0, performance.now() / 1000 - this.start);
  }

  /** A track has the names that were committed to. The line-up leaves out those of banned guests. */
  takeNamesFrom(lineup: Side[]): void {
    this.namesByBadge = new Map(viewerFightersIn(lineup).map(({ badge, name }) => [badge, name]));
    this.rename([...this.playhead.scene.looks, ...looksIn(this.playhead.frames)]);
  }

  append(batch: Uint8Array): void {
    const known = this.playhead.frames.length;
    this.playhead.append(batch);
    this.rename(looksIn(this.playhead.frames.slice(known)));
    // A notice that was slow to arrive set the clock late. Each batch says how late it can be.
    const reached = this.playhead.end - this.leadSeconds;
    if (reached > 0) this.start = Math.min(this.start, performance.now() / 1000 - reached);
  }

  private rename(looks: Look[]): void {
    for (const look of looks) {
      const name = 'badge' in look && look.badge && this.namesByBadge.get(look.badge);
      if (name) look.name = name;
    }
  }
}
