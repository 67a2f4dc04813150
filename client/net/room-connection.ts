import type { ReadonlySignal } from '@preact/signals';
import { InputError } from '../../shared/input-error.ts';
import type { Steer } from '../../shared/modes/controls.ts';
import type { Requests } from '../../shared/room/protocol.ts';
import { REFUSALS } from '../../shared/room/refusals.ts';
import { randomHex } from '../platform/random-hex.ts';
import { fetchTicket } from './api.ts';
import { onSharedTicket } from './guest-tickets.ts';
import { type ConnectionStatus, RoomSocket } from './room-socket.ts';
import { RoomState } from './room-state.ts';

const BET_ELSEWHERE = 'You already have a bet on this, from another tab. Press again to change it.';

/** A page's whole link to one room. A refused action rejects with an `InputError` fit to show. */
export class RoomConnection extends RoomState {
  readonly id: string;
  readonly status: ReadonlySignal<ConnectionStatus>;
  private readonly socket: RoomSocket;
  private readonly base: string;
  private readonly stopHearingTickets: () => void;
  private saying: Promise<void> | undefined;
  private becomingGuest: Promise<void> | undefined;

  constructor(roomId: string, base = document.baseURI) {
    super();
    this.id = roomId;
    this.base = base;
    this.socket = new RoomSocket(base, roomId, {
      notice: (notice) => {
        this.hear(notice);
        if (notice.kind === 'removed') this.close();
      },
      batch: (bytes) => this.fight.peek()?.append(bytes),
    });
    this.status = this.socket.status;
    this.stopHearingTickets = onSharedTicket(base, (ticket) => {
      // If this fails, the next action or the next connection makes the page a guest.
      this.becomeGuest(() => Promise.resolve(ticket)).catch(() => {});
    });
  }

  /** Places a bet, or changes the one already in that market. Resolves once it is on disk. */
  async bet(market: string, outcome: number, stake: number): Promise<void> {
    const shown = this.betIn({ id: market });
    await this.becomeGuest();
    // The press was for a new bet, so it must not replace one that the page has only now learnt of.
    if (!shown && this.betIn({ id: market })) throw new InputError(BET_ELSEWHERE);
    await this.ask('bet', { id: randomHex(), nonce: randomHex(), market, outcome, stake });
  }

  withdraw(market: string): Promise<void> {
    return this.actAsGuest('withdraw', { id: randomHex(), market });
  }

  /** Puts away every settlement that the page has been told of, here and on the guest's other pages. */
  markSeen(): void {
    const version = this.settlements.unseen.peek().at(-1)?.version;
    if (version === undefined) return;
    this.settlements.markSeen(version);
    // If this fails, the guest is shown them once more.
    this.ask('seen', { version }).catch(() => {});
  }

  rename(name: string): Promise<void> {
    return this.actAsGuest('rename', { name });
  }

  /** Joins the queue, or changes the fighter that is in it. */
  enter(application: Requests['enter']): Promise<void> {
    return this.actAsGuest('enter', application);
  }

  leave(): Promise<void> {
    return this.actAsGuest('leave', {});
  }

  vote(ballot: string, option: number): Promise<void> {
    return this.actAsGuest('vote', { ballot, option });
  }

  pick(round: number, option: number): Promise<void> {
    return this.actAsGuest('pick', { round, option });
  }

  steer(steer: Steer): void {
    this.socket.send('steer', steer);
  }

  /** Says what has been typed in the chat. While one line is on its way, no other is sent. */
  sendDraft(): Promise<void> {
    const { draft } = this.crowd;
    const text = draft.peek();
    return (this.saying ??= this.actAsGuest('say', { text, id: randomHex() })
      .then(() => {
        // Whatever has been typed since stays.
        if (draft.peek().startsWith(text)) draft.value = draft.peek().slice(text.length);
      })
      .finally(() => (this.saying = undefined)));
  }

  /** `reaction` is an index into `REACTIONS`. */
  react(reaction: number): Promise<void> {
    return this.ask('react', { reaction });
  }

  close(): void {
    this.socket.close();
    this.stopHearingTickets();
    this.stopTimers();
  }

  private async actAsGuest<K extends keyof Requests>(type: K, payload: Requests[K]): Promise<void> {
    await this.becomeGuest();
    await this.ask(type, payload);
  }

  private async becomeGuest(getTicket = () => fetchTicket(this.base)): Promise<void> {
    if (this.guestName.peek() !== undefined) return;
    // Shared, so that two quick taps make one guest.
    this.becomingGuest ??= getTicket()
      .then((ticket) => this.ask('identify', { ticket }))
      .finally(() => (this.becomingGuest = undefined));
    await this.becomingGuest;
  }

  private async ask<K extends keyof Requests>(type: K, payload: Requests[K]): Promise<void> {
    const reply = await this.socket.request(type, payload);
    if (reply !== 'ok') throw new InputError(REFUSALS[reply]);
  }
}
