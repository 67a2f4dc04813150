import type { MemberStatus, Person } from '../../shared/api/console.ts';
import { tidyName, tidyText } from '../../shared/names.ts';
import { type CrowdNotice, MAX_CHAT_LENGTH, type Removal } from '../../shared/room/crowd.ts';
import type { RoomView } from '../../shared/room/protocol.ts';
import type { Refusal, Reply } from '../../shared/room/refusals.ts';
import type { Clock } from '../clock.ts';
import { filtered, isRude } from '../guests/word-filter.ts';
import type { Outbox } from '../outbox.ts';
import type { Store } from '../store/operations.ts';
import type { RoomRecord } from '../store/rooms/rooms.ts';
import type { Audience, Viewer } from './audience.ts';
import { BigBets } from './big-bets.ts';
import { Chat } from './chat.ts';

interface CrowdServices {
  store: Store;
  clock: Clock;
  outbox: Outbox;
}

/** The people in a room, under its host's rules: who may take part, and what they hear of each other. */
export class Crowd {
  record: RoomRecord;
  readonly chat = new Chat();
  readonly bigBets: BigBets;
  private readonly audience: Audience;
  private readonly services: CrowdServices;
  /** The guests who are here. */
  private readonly present = new Map<string, Person>();
  private statusChanges = 0;

  constructor(record: RoomRecord, audience: Audience, services: CrowdServices) {
    this.record = record;
    this.audience = audience;
    this.services = services;
    this.bigBets = new BigBets(audience, services.store, () => this.record);
  }

  get people(): Person[] {
    return [...this.present.values()];
  }

  adopt(record: RoomRecord): void {
    this.record = record;
    this.audience.tellAll(this.rules());
  }

  /** What a newcomer is told after the welcome. */
  catchUp(): CrowdNotice[] {
    const chat: CrowdNotice = { kind: 'chat', lines: this.chat.recent };
    return [this.rules(), chat, ...this.bigBets.catchUp()];
  }

  /** Binds a viewer to their guest, and gives that guest, unless there is none or they are banned. */
  async arrive(viewer: Viewer, guest: string): Promise<Person | undefined> {
    const before = this.audience.guestAt(viewer);
    this.audience.identify(viewer, guest);
    this.forgetIfGone(before);
    let member;
    // A read waits for no write, so it is made again if the host has meanwhile changed a status.
    for (let changes = -1; changes !== this.statusChanges;) {
      changes = this.statusChanges;
      member = await this.services.store.memberOf({ room: this.record.id, guest });
    }
    if (!member || !this.audience.has(guest)) return undefined;
    if (member.status === 'banned') {
      this.remove(guest, 'banned');
      return undefined;
    }
    const status = member.status ?? this.present.get(guest)?.status;
    const person = { ...member, status, present: true };
    this.present.set(guest, person);
    return person;
  }

  leave(viewer: Viewer): void {
    const guest = this.audience.guestAt(viewer);
    this.audience.remove(viewer);
    this.forgetIfGone(guest);
  }

  /** Why a guest may not take part, if there is a reason. */
  whyBarred(guest: string): Refusal | undefined {
    const person = this.present.get(guest);
    if (!person) return 'anonymous';
    return !person.status && this.record.settings.newGuestsLocked ? 'newcomer' : undefined;
  }

  /** Makes a guest who takes part a member, if this is their first time. */
  enrol(guest: string): void {
    const person = this.present.get(guest);
    if (!person || person.status) return;
    person.status = 'welcome';
    const { store, outbox } = this.services;
    void outbox.send(`add member ${guest}`, () => store.addMember({ room: this.record.id, guest }));
  }

  /** Why a guest may not put these words before the room, if there is a reason. */
  objectTo(guest: string, name: string): Refusal | undefined {
    if (this.isMuted(guest)) return 'muted';
    return isRude(name, this.record.settings) ? 'rude-name' : undefined;
  }

  async rename(guest: string, typed: string): Promise<Reply> {
    const wanted = tidyName(typed);
    if (wanted === undefined) return 'bad-name';
    const objection = this.objectTo(guest, wanted);
    if (objection) return objection;
    const name = await this.services.store.renameGuest({ id: guest, name: wanted });
    const person = this.present.get(guest);
    if (person) person.name = name;
    this.audience.tellGuest(guest, { kind: 'guest', name });
    return 'ok';
  }

  say(guest: string, typed: string): Reply {
    const { settings } = this.record;
    if (!settings.chat) return 'chat-off';
    if (this.isMuted(guest)) return 'muted';
    const text = tidyText(typed, MAX_CHAT_LENGTH);
    if (text === undefined) return 'bad-line';
    const line = { guest, name: this.present.get(guest)?.name ?? '', text };
    // The name too, since it may have been chosen in a room with no filter.
    const filter = (words: string) => filtered(words, settings);
    return this.chat.say(line, this.services.clock.now(), settings.slowSeconds, filter);
  }

  /** Anyone may, without becoming a guest. */
  react(viewer: Viewer, reaction: number): Reply {
    if (!this.record.settings.chat) return 'chat-off';
    if (this.isMuted(this.audience.guestAt(viewer))) return 'muted';
    this.chat.react(viewer, reaction);
    return 'ok';
  }

  setStatus(guest: string, status: MemberStatus): void {
    this.statusChanges++;
    const person = this.present.get(guest);
    if (person) person.status = status;
    if (status === 'welcome') return;
    this.chat.unsay(guest);
    this.audience.tellAll({ kind: 'unsay', guest });
    if (status !== 'banned') return;
    this.remove(guest, 'banned');
    this.bigBets.forget();
  }

  remove(guest: string, why: Removal): void {
    this.audience.dismiss(guest, { kind: 'removed', why });
    this.present.delete(guest);
  }

  /** Called on the room's beat, so that all of this rides along with the track in one write. */
  beat(view: RoomView): void {
    for (const notice of this.chat.takeNotices()) this.audience.tellAll(notice);
    this.bigBets.beat(view);
  }

  private rules(): CrowdNotice {
    const { settings, season } = this.record;
    const { betting, paused, chat, slowSeconds } = settings;
    return { kind: 'rules', rules: { betting, paused, chat, slowSeconds, season } };
  }

  private isMuted(guest: string | undefined): boolean {
    return guest !== undefined && this.present.get(guest)?.status === 'muted';
  }

  private forgetIfGone(guest: string | undefined): void {
    if (guest !== undefined && !this.audience.has(guest)) this.present.delete(guest);
  }
}
