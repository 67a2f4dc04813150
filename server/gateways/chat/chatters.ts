import { lru } from 'tiny-lru';
import { tidyName } from '../../../shared/names.ts';
import { REFUSALS } from '../../../shared/room/refusals.ts';
import { nameFor } from '../../guests/names.ts';
import { isRude } from '../../guests/word-filter.ts';
import { hashOf, newId } from '../../ids.ts';
import { HOST, type Room } from '../../room/room.ts';
import { ANSWERS } from './answers.ts';
import { Chatter } from './chatter.ts';
import { commandIn } from './commands.ts';

/** After their last line. */
export const PRESENT_SECONDS = 600;
/** Past this, whoever has been silent longest is forgotten. */
const MOST_REMEMBERED = 50_000;
/** One person's commands past this many at once are dropped. */
const MOST_WAITING = 4;
const REMEMBERED_LINES = 5000;

export interface Speaker {
  platform: string;
  /** That platform's lasting id. */
  user: string;
  name: string;
}

export interface StreamLine extends Speaker {
  text: string;
  /** A line whose id has come before is ignored. */
  id?: string;
}

export interface Answer {
  /** It starts with an @, so no platform and no bot takes it for a command. */
  text: string;
  /** Whether the host has nothing against its name being shown, as things stand when this is called. */
  isShowable(): boolean;
}

/** No cookie can hold this, so only a stream's chat leads to such a guest. */
const secretOf = ({ platform, user }: Speaker): string => `chat ${platform} ${user}`;

/** The people in a stream's chat, whichever platform it is on, as guests of one room. */
export class Chatters {
  lines = 0;
  private readonly room: Room;
  /** By secret, the longest silent first. One who has only talked is here too, but not in the room. */
  private readonly known = new Map<string, Chatter>();
  private readonly heard = lru<true>(REMEMBERED_LINES);

  constructor(room: Room) {
    this.room = room;
  }

  get present(): number {
    return [...this.known.values()].filter(({ guest }) => guest !== undefined).length;
  }

  async hear(line: StreamLine): Promise<Answer | undefined> {
    if (this.isRepeat(line)) return undefined;
    this.lines++;
    const { room } = this;
    const command = commandIn(line.text);
    const isNew = !this.known.has(secretOf(line));
    const chatter = this.chatterFor(secretOf(line));
    if ((!command && !isNew) || chatter.waiting >= MOST_WAITING) return undefined;

    chatter.waiting++;
    const answering = chatter.turn.then(async () => {
      const guest = await this.seat(chatter, line, command !== undefined);
      if (!command || guest === undefined) return undefined;
      return ANSWERS[command.verb]({ room, chatter, guest, name: line.name, rest: command.rest });
    });
    const said = answering.catch((error: unknown) => {
      room.services.log.error(error, 'A chat command failed');
      return command && REFUSALS.unavailable;
    });
    chatter.turn = said;
    const sentence = await said;
    chatter.waiting--;
    if (sentence === undefined) return undefined;
    const name = tidyName(line.name);
    const polite =
      name !== undefined && !isRude(name, room.crowd.record.settings) ? name : undefined;
    return {
      text: `@${polite ?? 'you'} ${sentence}`,
      isShowable: () => this.mayShow(chatter, polite),
    };
  }

  /** The channel's moderators have banned someone, or have only timed them out. */
  async sendOut(speaker: Speaker, forGood: boolean): Promise<void> {
    const guest = await this.room.services.store.guestBySecretHash(hashOf(secretOf(speaker)));
    if (!guest) return;
    const payload = { guest: guest.id, status: 'banned' };
    await this.room.handle(HOST, { type: forGood ? 'setStatus' : 'kick', payload });
  }

  /** Takes those who have fallen silent out of the room. */
  sweep(): void {
    const now = this.room.services.clock.now();
    for (const chatter of this.known.values()) {
      if (now - chatter.lastLine < PRESENT_SECONDS && this.known.size <= MOST_REMEMBERED) break;
      chatter.close();
    }
  }

  private mayShow({ guest }: Chatter, name: string | undefined): boolean {
    const { crowd, queue } = this.room;
    if (
      guest === undefined ||
      name === undefined ||
      crowd.whyBarred(guest) ||
      crowd.objectTo(guest, name)
    )
      return false;
    const entry = queue.entryOf(guest);
    return !crowd.record.settings.approveEntrants || (entry?.name === name && !entry.held);
  }

  private isRepeat({ platform, id }: StreamLine): boolean {
    const { heard } = this;
    if (id === undefined) return false;
    const key = `${platform} ${id}`;
    if (heard.has(key)) return true;
    heard.set(key, true);
    return false;
  }

  private chatterFor(secret: string): Chatter {
    const { known, room } = this;
    const chatter: Chatter =
      known.get(secret) ??
      new Chatter(() => {
        if (known.get(secret) === chatter) known.delete(secret);
        chatter.guest = undefined;
        room.leave(chatter);
      });
    chatter.lastLine = room.services.clock.now();
    known.delete(secret);
    known.set(secret, chatter);
    return chatter;
  }

  /** A command makes a guest. Any line brings one back. Gives nothing for one who is banned. */
  private async seat(
    chatter: Chatter,
    speaker: Speaker,
    admit: boolean,
  ): Promise<string | undefined> {
    const { room } = this;
    const { store } = room.services;
    const secret = secretOf(speaker);
    if (chatter.guest !== undefined) return chatter.guest;
    const id = newId();
    const guest =
      (await store.guestBySecretHash(hashOf(secret))) ??
      (admit
        ? await store.admitGuest({ id, name: tidyName(speaker.name) ?? nameFor(id), secret })
        : undefined);
    if (!guest || this.known.get(secret) !== chatter) return undefined;
    await room.join(chatter, {
      secretHash: hashOf(secret),
      invitation: room.crowd.record.invitation,
    });
    return (chatter.guest = room.audience.guestAt(chatter));
  }
}
