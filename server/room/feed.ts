import { isDeepStrictEqual } from 'node:util';
import {
  BATCH_SECONDS,
  type Notice,
  type Phase,
  type RoomNotice,
  type RoomView,
} from '../../shared/room/protocol.ts';
import type { QueueLengths } from '../../shared/room/taking-part.ts';
import { applyNotice, isInterval } from '../../shared/room/view.ts';
import { withNamesHidden } from '../../shared/room/viewer-fighters.ts';
import type { Clock } from '../clock.ts';
import type { Batch } from '../matches/worker.ts';
import type { Audience, Message } from './audience.ts';

/** Whatever is new of pools, votes and chat leaves together, this often. */
export const BEAT_SECONDS = 0.5;
/** The least track that a page has in hand, for jitter. */
export const SPARE_SECONDS = 1;
/** How far a new batch runs ahead of the show. */
export const LEAD_SECONDS = BATCH_SECONDS + SPARE_SECONDS;
/** Pages take a long silence for a dead line. */
const MAX_SILENCE_SECONDS = 5;
/** A large crowd's count changes all the time. A smaller change than this is not worth a write. */
const NOTABLE_SHARE = 0.05;

/** A run of batches, and the keyframe before them. */
interface Stretch {
  seconds: number;
  keyframe?: Uint8Array;
  batches: Uint8Array[];
}

/** All that a room says in public, and as much of it as a newcomer needs to catch up. */
export class Feed {
  view: RoomView;
  /** Those of banned guests, whose fighters no notice names. */
  readonly hiddenBadges = new Set<string>();
  private readonly audience: Audience;
  private readonly clock: Clock;
  private phaseEnd: number | undefined;
  private fightStart = 0;
  private leadSeconds = LEAD_SECONDS;
  private stretches: Stretch[] = [];
  private lastSpoke = 0;

  constructor(view: RoomView, audience: Audience, clock: Clock) {
    this.view = view;
    this.audience = audience;
    this.clock = clock;
  }

  /** The time on show in the current fight, which is negative before it starts. */
  get showTime(): number {
    return this.clock.now() - this.fightStart;
  }

  tell(notice: RoomNotice): void {
    const shown = withNamesHidden(notice, this.hiddenBadges);
    this.view = applyNotice(this.view, shown);
    this.send(shown);
  }

  /** Takes these fighters' names out of the view, and out of all that is told from now on. */
  hideNames(badges: string[]): void {
    for (const badge of badges) this.hiddenBadges.add(badge);
    if (badges.length > 0) this.tell({ kind: 'hide-names', badges });
  }

  /** Without `seconds`, nobody can say when the phase will end. */
  enter(phase: Phase, seconds?: number): void {
    this.phaseEnd = seconds === undefined ? undefined : this.clock.now() + seconds;
    if (isInterval(phase)) this.stretches = [];
    this.tell({ kind: 'phase', phase, secondsLeft: seconds ?? null });
  }

  countViewers(): void {
    const count = this.audience.size;
    const silence = this.clock.now() - this.lastSpoke;
    const speaking = silence < BEAT_SECONDS / 2;
    const notable = Math.abs(count - this.view.viewers) > (speaking ? 0 : count * NOTABLE_SHARE);
    if (notable || silence >= MAX_SILENCE_SECONDS) this.tell({ kind: 'viewers', count });
  }

  countQueue(lengths: QueueLengths): void {
    if (!isDeepStrictEqual(lengths, this.view.queue)) this.tell({ kind: 'queue', lengths });
  }

  startTrack(inSeconds: number, leadSeconds: number): void {
    this.leadSeconds = leadSeconds;
    this.fightStart = this.clock.now() + inSeconds;
    this.stretches = [{ seconds: 0, batches: [] }];
    this.send(this.trackNotice());
  }

  extendTrack({ bytes, seconds, keyframe }: Batch): void {
    const { stretches } = this;
    stretches.at(-1)?.batches.push(bytes);
    this.send(bytes);
    if (keyframe) stretches.push({ seconds, keyframe, batches: [] });
    // A newcomer needs a keyframe from before the moment on show, not from the head of the track.
    while ((stretches[1]?.seconds ?? Infinity) <= this.showTime) stretches.shift();
  }

  /** What follows the welcome to bring a newcomer level with everyone else. */
  catchUp(): Message[] {
    const { phaseEnd, stretches } = this;
    const secondsLeft = phaseEnd === undefined ? null : Math.max(0, phaseEnd - this.clock.now());
    const phase: Notice = { kind: 'phase', phase: this.view.phase, secondsLeft };
    if (stretches.length === 0) return [phase];
    return [phase, this.trackNotice(), ...stretches.flatMap(({ batches }) => batches)];
  }

  private trackNotice(): Notice {
    const keyframe = this.stretches[0]?.keyframe;
    return { kind: 'track', seconds: this.showTime, leadSeconds: this.leadSeconds, keyframe };
  }

  private send(message: Message): void {
    this.lastSpoke = this.clock.now();
    this.audience.tellAll(message);
  }
}
