import type { Writable } from 'node:stream';
import type { Logger } from 'pino';
import type { MemberStatus, Person } from '../../shared/api/console.ts';
import { tidyName, tidyText } from '../../shared/names.ts';
import { type CrowdNotice, MAX_CHAT_LENGTH, type Removal } from '../../shared/room/crowd.ts';
import type { RoomView } from '../../shared/room/protocol.ts';
import type { Refusal, Reply } from '../../shared/room/refusals.ts';
import type { Clock } from '../rooms/clock.ts';
import type { Audience } from '../sockets/audience.ts';
import type { Guest } from '../store/guests.ts';
import type { Store } from '../store/operations.ts';
import type { RoomRecord } from '../store/rooms.ts';
import { Chat } from './chat.ts';
import { filtered, isRude } from './word-filter.ts';

const BIG_BETS = 3;

interface CrowdServices {
  store: Store;
  clock: Clock;
  log: Logger;
}

/** The people in a room, under its host's rules: who may take part, and what they hear of each other. */
export class Crowd {
  record: RoomRecord;
  readonly chat = new Chat();
  private readonly audience: Audience;
  private readonly services: CrowdServices;
  /** The guests who have a socket open. */
  private readonly present = new Map<string, Person>();
  private bigBets: Extract<CrowdNotice, { kind: 'big-bets' }> | undefined;

  constructor(record: RoomRecord, audience: Audience, services: CrowdServices) {
    this.record = record;
    this.audience = audience;
    this.services = services;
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
    return [this.rules(), chat, ...(this.bigBets ? [this.bigBets] : [])];
  }

  /** Binds an admitted socket to its guest. */
  arrive(socket: Writable, guest: Guest, status: MemberStatus | undefined): void {
    const before = this.audience.guestAt(socket);
    this.audience.identify(socket, guest.id);
    this.present.set(guest.id, { ...guest, status, present: true });
    for (const id of [before, guest.id]) this.forgetIfGone(id);
    if (status === 'banned') this.remove(guest.id, 'banned');
  }

  leave(socket: Writable): void {
    const guest = this.audience.guestAt(socket);
    this.audience.remove(socket);
    this.forgetIfGone(guest);
  }

  /** Why a guest may not take part, if there is a reason. Their first time makes them a member. */
  bar(guest: string): Refusal | undefined {
    const person = this.present.get(guest);
    if (!person) return 'anonymous';
    if (person.status) return undefined;
    if (this.record.settings.newGuestsLocked) return 'newcomer';
    person.status = 'welcome';
    const { store, log } = this.services;
    store
      .addMember({ room: this.record.id, guest })
      .catch((error: unknown) => log.error(error, 'The store failed to add a member'));
    return undefined;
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
    // The name too, since it may have been chosen in a room with no filter.
    const name = filtered(this.present.get(guest)?.name ?? '', settings);
    const line = { guest, name, text: filtered(text, settings) };
    return this.chat.say(line, this.services.clock.now(), settings.slowSeconds);
  }

  /** Anyone may, without becoming a guest. */
  react(socket: Writable, reaction: number): Reply {
    if (!this.record.settings.chat) return 'chat-off';
    if (this.isMuted(this.audience.guestAt(socket))) return 'muted';
    this.chat.react(socket, reaction);
    return 'ok';
  }

  setStatus(guest: string, status: MemberStatus): void {
    const person = this.present.get(guest);
    if (person) person.status = status;
    if (status === 'welcome') return;
    this.chat.unsay(guest);
    this.audience.tellAll({ kind: 'unsay', guest });
    if (status === 'banned') this.remove(guest, 'banned');
  }

  remove(guest: string, why: Removal): void {
    this.audience.dismiss(guest, { kind: 'removed', why });
    this.present.delete(guest);
  }

  /** Called on the room's beat, so that all of this rides along with the track in one write. */
  beat(view: RoomView): void {
    for (const notice of this.chat.takeNotices()) this.audience.tellAll(notice);
    const match = view.current?.id;
    if (match === undefined || match === this.bigBets?.match) return;
    this.bigBets = { kind: 'big-bets', match, bets: [] };
    const market = view.markets.find((each) => each.match === match && each.kind === 'winner');
    if (market) void this.tellBigBets(match, market.id);
  }

  private async tellBigBets(match: string, market: string): Promise<void> {
    // The show goes on without them, and the bookmaker reports a store that is down.
    const found = await this.services.store
      .biggestBets({ market, limit: BIG_BETS })
      .catch(() => []);
    if (found.length === 0 || this.bigBets?.match !== match) return;
    const bets = found.map((bet) => ({ ...bet, name: filtered(bet.name, this.record.settings) }));
    this.bigBets = { kind: 'big-bets', match, bets };
    this.audience.tellAll(this.bigBets);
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
