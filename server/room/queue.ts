import type { Line } from '../../shared/modes/lines.ts';
import { MOST_ENTRANTS } from '../../shared/modes/race/about.ts';
import type { GuestNotice } from '../../shared/room/protocol.ts';
import type { Refusal, Reply } from '../../shared/room/refusals.ts';
import type { Application, Entry } from '../../shared/room/taking-part.ts';
import type { ViewerFighter } from '../../shared/room/viewer-fighters.ts';
import { badgeOf } from '../guests/badge.ts';
import type { Audience } from './audience.ts';

/** A race takes them all. */
export const LONGEST_QUEUE = MOST_ENTRANTS;

export interface Entrant extends Entry {
  guest: string;
}

/** Looks at each application: lets it in, holds it for the host's approval, or turns it away. */
export type Vetting = (guest: string, application: Application) => 'ok' | 'hold' | Refusal;

/** Viewers who want to take part, first come first served, with one place for each guest. */
export class Queue {
  private readonly vet: Vetting;
  private readonly audience: Audience;
  private readonly entries = new Map<string, Entrant>();
  /** The last to leave it, oldest first, so that the host can still find them by name. */
  private readonly former: Entrant[] = [];
  /** Those who were turned away while they were out of the room. */
  private readonly untold = new Set<string>();

  constructor(audience: Audience, vet: Vetting) {
    this.vet = vet;
    this.audience = audience;
  }

  /** Changing one's fighter keeps one's place. */
  enter(guest: string, application: Application): Reply {
    const { entries, audience } = this;
    const verdict = this.vet(guest, application);
    if (verdict !== 'ok' && verdict !== 'hold') return verdict;
    if (entries.get(guest)?.line !== application.line) entries.delete(guest);
    if (!entries.has(guest) && entries.size >= LONGEST_QUEUE) {
      const absent = [...entries.keys()].find((other) => !audience.has(other));
      if (absent === undefined) return 'queue-full';
      entries.delete(absent);
    }
    entries.set(guest, { ...application, guest, held: verdict === 'hold' });
    this.tell(guest);
    return 'ok';
  }

  remove(guest: string): void {
    const entry = this.entries.get(guest);
    if (!entry) return;
    this.entries.delete(guest);
    if (this.former.push(entry) > LONGEST_QUEUE) this.former.shift();
    this.tell(guest);
  }

  /** Removes a guest's fighter, and tells them why, now or when they come back. */
  turnAway(guest: string): void {
    if (this.entries.has(guest)) this.untold.add(guest);
    this.remove(guest);
  }

  /** Those that wait, and the last to have left. */
  fighters(): ViewerFighter[] {
    const entrants = [...this.entries.values(), ...this.former];
    return entrants.map(({ guest, name }) => ({ name, badge: badgeOf(guest) }));
  }

  held(): Entrant[] {
    return [...this.entries.values()].filter(({ held }) => held);
  }

  approve(guest: string): void {
    const entry = this.entries.get(guest);
    if (!entry) return;
    entry.held = false;
    this.tell(guest);
  }

  /** Those who could be called now. Whoever has stepped out is passed over, and keeps their place. */
  waiting(line: Line): Entrant[] {
    return [...this.entries.values()].filter(
      (entry) => entry.line === line && !entry.held && this.audience.has(entry.guest),
    );
  }

  call(line: Line, most: number): Entrant[] {
    const called = this.waiting(line).slice(0, most);
    for (const { guest } of called) this.remove(guest);
    return called;
  }

  /** Tells a guest their badge, and their place if they have one. */
  tell(guest: string): void {
    const notice: GuestNotice = { kind: 'entry', badge: badgeOf(guest) };
    const own = this.entries.get(guest);
    if (own) {
      const { line, name, face, weapon, held } = own;
      notice.entry = { line, name, face, weapon, held };
    }
    if (this.audience.has(guest) && this.untold.delete(guest)) notice.turnedAway = true;
    this.audience.tellGuest(guest, notice);
  }
}
