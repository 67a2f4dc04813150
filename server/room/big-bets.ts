import type { CrowdNotice } from '../../shared/room/crowd.ts';
import type { RoomView } from '../../shared/room/protocol.ts';
import { filtered } from '../guests/word-filter.ts';
import type { Store } from '../store/operations.ts';
import type { RoomRecord } from '../store/rooms/rooms.ts';
import type { Audience } from './audience.ts';

const MOST_SHOWN = 3;

/** Names, to the whole room, those who have staked or won the most. The show goes on without them if the store is down. */
export class BigBets {
  private readonly audience: Audience;
  private readonly store: Store;
  private readonly record: () => RoomRecord;
  private told: Extract<CrowdNotice, { kind: 'big-bets' }> | undefined;
  /** The match whose bets were last asked for. An answer to any earlier question is dropped. */
  private asked: { match: string } | undefined;

  constructor(audience: Audience, store: Store, record: () => RoomRecord) {
    this.audience = audience;
    this.store = store;
    this.record = record;
  }

  catchUp(): CrowdNotice[] {
    return this.told ? [this.told] : [];
  }

  /** Tells the biggest bets on a match once it has locked. */
  beat({ current, markets }: RoomView): void {
    const match = current?.id;
    if (match === undefined || match === this.asked?.match) return;
    this.asked = { match };
    const market = markets.find((each) => each.match === match && each.kind === 'winner');
    if (market) void this.tellBets(this.asked, market.id);
  }

  /** After a ban. Pages take the list down, and the next beat tells it without that guest. */
  forget(): void {
    this.told = this.asked = undefined;
  }

  async tellWin(guest: string, coins: number): Promise<void> {
    const { id: room, settings } = this.record();
    const winner = await this.store.memberOf({ room, guest }).catch(() => undefined);
    if (winner && winner.status !== 'banned')
      this.audience.tellAll({ kind: 'big-win', name: filtered(winner.name, settings), coins });
  }

  private async tellBets(asked: { match: string }, market: string): Promise<void> {
    const { id: room, settings } = this.record();
    const found = await this.store.biggestBets({ room, market, limit: MOST_SHOWN }).catch(() => []);
    if (found.length === 0 || asked !== this.asked) return;
    const bets = found.map((bet) => ({ ...bet, name: filtered(bet.name, settings) }));
    this.told = { kind: 'big-bets', match: asked.match, bets };
    this.audience.tellAll(this.told);
  }
}
