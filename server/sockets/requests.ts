import type { Writable } from 'node:stream';
import { z } from 'zod';
import { isTwemoji } from '../../shared/content/twemoji.ts';
import type { Content } from '../../shared/engine/rules/content.ts';
import { LINES } from '../../shared/modes/lines.ts';
import { tidyName } from '../../shared/names.ts';
import { REACTIONS } from '../../shared/room/crowd.ts';
import type { Requests } from '../../shared/room/protocol.ts';
import type { Reply } from '../../shared/room/refusals.ts';
import type { Crowd } from '../crowd/crowd.ts';
import type { Tickets } from '../guests/tickets.ts';
import { BET_FIELDS, SLIP_FIELDS, token } from '../request-fields.ts';
import type { Arena } from '../rooms/arena.ts';
import type { Store } from '../store/operations.ts';
import type { Audience } from './audience.ts';

/** What a request is answered with, and the socket that it came from. */
export interface Desk {
  socket: Writable;
  arena: Arena;
  audience: Audience;
  crowd: Crowd;
  store: Store;
  tickets: Tickets;
  catalog: () => Promise<Content>;
}

interface Handler {
  schema: z.ZodType;
  handle(desk: Desk, payload: unknown): Promise<Reply>;
}

function forAnyone<T>(schema: z.ZodType<T>, answer: (desk: Desk, request: T) => Promise<Reply>) {
  async function handle(desk: Desk, payload: unknown): Promise<Reply> {
    const parsed = schema.safeParse(payload);
    return parsed.success ? answer(desk, parsed.data) : 'malformed';
  }
  return { schema, handle };
}

function forGuests<T>(
  schema: z.ZodType<T>,
  answer: (desk: Desk, guest: string, request: T) => Reply | Promise<Reply>,
) {
  return forAnyone(schema, async (desk, request) => {
    const guest = desk.audience.guestAt(desk.socket);
    if (guest === undefined) return 'anonymous';
    return desk.crowd.bar(guest) ?? answer(desk, guest, request);
  });
}

export const HANDLERS: Record<keyof Requests, Handler> = {
  identify: forAnyone(z.object({ ticket: token }), async (desk, { ticket }) => {
    const { socket, arena, audience, crowd, store, tickets } = desk;
    const id = tickets.holderOf(ticket);
    const guest = id && (await store.guestById(id));
    if (!guest) return 'anonymous';
    const key = { room: arena.feed.view.id, guest: guest.id };
    const [wallet, status] = await Promise.all([store.walletOf(key), store.memberStatus(key)]);
    crowd.arrive(socket, guest, status);
    audience.tellGuest(guest.id, { kind: 'guest', name: guest.name });
    audience.tellGuest(guest.id, { kind: 'wallet', wallet, payouts: [] });
    arena.queue.tell(guest.id);
    await arena.bookmaker.tellUnseen(guest.id);
    return 'ok';
  }),

  bet: forGuests(
    z.object({ ...SLIP_FIELDS, ...BET_FIELDS }),
    ({ arena, crowd }, guest, { id, market, ...bet }) =>
      crowd.record.settings.betting
        ? arena.bookmaker.take({ guest, id, market, bet })
        : 'betting-off',
  ),

  withdraw: forGuests(z.object(SLIP_FIELDS), ({ arena }, guest, request) =>
    arena.bookmaker.take({ guest, ...request }),
  ),

  seen: forGuests(z.object({ version: z.int().min(0) }), async ({ arena }, guest, { version }) => {
    await arena.bookmaker.markSeen(guest, version);
    return 'ok' as const;
  }),

  enter: forGuests(
    z.object({
      line: z.enum(LINES),
      name: z.string(),
      face: z.string().max(32),
      weapon: z.string().optional(),
    }),
    async ({ arena, catalog }, guest, request) => {
      const { line, face, weapon } = request;
      const name = tidyName(request.name);
      if (name === undefined) return 'bad-name';
      if (!isTwemoji(face)) return 'bad-face';
      if (arena.promoter.queueLengths()[line] === undefined) return 'line-closed';
      const { weapons } = await catalog();
      if (weapon !== undefined && !weapons.some(({ id }) => id === weapon)) return 'no-weapon';
      return arena.queue.enter(guest, { ...request, name });
    },
  ),

  leave: forGuests(z.object({}), ({ arena }, guest) => {
    arena.queue.remove(guest);
    return 'ok';
  }),

  vote: forGuests(z.object({ ballot: token, option: z.int() }), ({ arena }, guest, request) =>
    arena.polls.vote(guest, request.ballot, request.option),
  ),

  steer: forGuests(z.object({ y: z.number() }), ({ arena }, guest, { y }) =>
    arena.rounds.steer(guest, y),
  ),

  rename: forGuests(z.object({ name: z.string() }), ({ crowd }, guest, { name }) =>
    crowd.rename(guest, name),
  ),

  say: forGuests(
    z.object({ text: z.string(), id: token.optional() }),
    ({ crowd }, guest, { text, id }) => {
      const say = () => crowd.say(guest, text);
      return id === undefined ? say() : crowd.chat.once(`${guest} ${id}`, say);
    },
  ),

  react: forAnyone(
    z.object({ reaction: z.int().min(0).lt(REACTIONS.length) }),
    async ({ crowd, socket }, { reaction }) => crowd.react(socket, reaction),
  ),
};
