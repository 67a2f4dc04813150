import type { Line } from '../../shared/modes/lines.ts';
import type { Partygoer } from '../../shared/modes/party/board.ts';
import { MOST_ENTRANTS } from '../../shared/modes/race/about.ts';
import type { GuestNotice } from '../../shared/room/protocol.ts';
import type { Refusal, Reply } from '../../shared/room/refusals.ts';
import type { Application, Due } from '../../shared/room/taking-part.ts';
import type { ViewerFighter } from '../../shared/room/viewer-fighters.ts';
import { badgeOf } from '../guests/badge.ts';
import type { Entrant } from '../store/rooms/programme.ts';
import type { Audience } from './audience.ts';

/** A race takes them all. */
export const LONGEST_QUEUE = MOST_ENTRANTS;

/** Looks at each application: lets it in, holds it for the host's approval, or turns it away. */
export type Vetting = (guest: string, application: Application) => 'ok' | 'hold' | Refusal;

export const publicFighterOf = ({ name, face, guest }: Entrant): Partygoer => ({
  name,
  face,
  badge: badgeOf(guest),
});

/** Viewers who want to take part, in turn, with one place for each guest. */
export class Queue {
  private readonly vet: Vetting;
  private readonly audience: Audience;
  private readonly entries = new Map<string, Entrant>();
  /** The last to leave it, oldest first, so that the host can still find them by name. */
  private readonly former: Entrant[] = [];
  /** Those who were turned away while they were out of the room. */
  private readonly untold = new Set<string>();
  /** Those whose places the store does not have as they are. */
  private readonly unsaved = new Set<string>();
  /** Those who have had a turn. In a full queue they make room for those who have not. */
  readonly served = new Set<string>();
  private newcomer: string | undefined;
  private dues = new Map<string, Due>();
  private lastTurn: number;

  constructor(audience: Audience, vet: Vetting, stored: readonly Entrant[] = []) {
    this.vet = vet;
    this.audience = audience;
    for (const entrant of stored) this.entries.set(entrant.guest, entrant);
    this.lastTurn = stored.at(-1)?.turn ?? 0;
  }

  get size(): number {
    return this.entries.size;
  }

  entryOf(guest: string): Entrant | undefined {
    return this.entries.get(guest);
  }

  /** Changing one's fighter keeps one's place. */
  enter(guest: string, application: Application): Reply {
    const { entries, audience } = this;
    const verdict = this.vet(guest, application);
    if (verdict !== 'ok' && verdict !== 'hold') return verdict;
    if (entries.get(guest)?.line !== application.line) entries.delete(guest);
    if (!entries.has(guest) && entries.size >= LONGEST_QUEUE) {
      const spare =
        [...entries.keys()].find((other) => !audience.has(other)) ??
        this.served.values().next().value;
      if (spare === undefined) return 'queue-full';
      this.remove(spare);
    }
    const { turn = ++this.lastTurn, held: wasOut = true, name, face } = entries.get(guest) ?? {};
    const isApproved = !wasOut && name === application.name && face === application.face;
    const held = verdict === 'hold' && !isApproved;
    if (wasOut && !held) this.newcomer = guest;
    entries.set(guest, { ...application, guest, held, turn });
    this.unsaved.add(guest);
    this.tell(guest);
    return 'ok';
  }

  remove(guest: string): void {
    const entry = this.entries.get(guest);
    if (!entry) return;
    this.entries.delete(guest);
    this.served.delete(guest);
    this.unsaved.add(guest);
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
    this.setHeld(guest, false);
    this.newcomer = guest;
  }

  /** For when the host's rules have changed. With `holdAll`, they have only now begun to approve names. */
  vetAgain(holdAll: boolean): void {
    for (const entry of this.entries.values()) {
      const verdict = this.vet(entry.guest, entry);
      if (verdict === 'rude-name') this.turnAway(entry.guest);
      else if (holdAll) this.setHeld(entry.guest, true);
    }
  }

  /** Everyone in a line, whether or not they are here or approved. */
  inLine(line: Line): Entrant[] {
    return [...this.entries.values()].filter((entry) => entry.line === line);
  }

  /** Those who could be called now. Whoever has stepped out is passed over, and keeps their place. */
  waiting(line: Line): Entrant[] {
    return this.inLine(line).filter(({ guest, held }) => !held && this.audience.has(guest));
  }

  /** A fighter goes to the back and stays entered. A game needs its player's hands, so it is asked for each time. */
  call(line: Line, most: number, keepPlaces = false): Entrant[] {
    const called = this.waiting(line).slice(0, most);
    for (const entrant of called) {
      const { guest } = entrant;
      if (line !== 'ring') {
        this.remove(guest);
        continue;
      }
      this.served.add(guest);
      if (keepPlaces) continue;
      this.entries.delete(guest);
      this.entries.set(guest, { ...entrant, turn: ++this.lastTurn });
      this.unsaved.add(guest);
    }
    return called;
  }

  /** Tells each guest for whom it has changed. */
  setDues(dues: Map<string, Due>): void {
    const before = this.dues;
    this.dues = dues;
    for (const guest of this.entries.keys()) {
      const [was, is] = [before.get(guest), dues.get(guest)];
      if (was?.title !== is?.title || was?.after !== is?.after) this.tell(guest);
    }
  }

  /** The last fighter to have come in since this was last called. */
  takeNewcomer(): Entrant | undefined {
    const entry = this.entries.get(this.newcomer ?? '');
    this.newcomer = undefined;
    return entry?.held ? undefined : entry;
  }

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  /** If `write` fails, what it was given is still unsaved. */
  async save(
    write: (changes: { entrants: Entrant[]; left: string[] }) => Promise<void>,
  ): Promise<void> {
    const guests = [...this.unsaved];
    this.unsaved.clear();
    try {
      await write({
        entrants: guests.flatMap((guest) => this.entries.get(guest) ?? []),
        left: guests.filter((guest) => !this.entries.has(guest)),
      });
    } catch (error) {
      for (const guest of guests) this.unsaved.add(guest);
      throw error;
    }
  }

  /** Tells a guest their badge, and their place if they have one. */
  tell(guest: string): void {
    const notice: GuestNotice = { kind: 'entry', badge: badgeOf(guest) };
    const own = this.entries.get(guest);
    if (own) {
      const { line, name, face, weapon, held } = own;
      const due = this.dues.get(guest);
      notice.entry = { line, name, face, weapon, held, ...(due && { due }) };
    }
    if (this.audience.has(guest) && this.untold.delete(guest)) notice.turnedAway = true;
    this.audience.tellGuest(guest, notice);
  }

  private setHeld(guest: string, held: boolean): void {
    const entry = this.entries.get(guest);
    if (!entry) return;
    entry.held = held;
    this.unsaved.add(guest);
    this.tell(guest);
  }
}
