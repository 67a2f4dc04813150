// What a viewer can ask of a room, whichever gateway they came by.
import { z } from 'zod';
import { isTwemoji } from '../../shared/content/twemoji.ts';
import { type Steer, STEER_FIELDS } from '../../shared/modes/controls.ts';
import { LINES } from '../../shared/modes/lines.ts';
import { tidyName } from '../../shared/names.ts';
import { REACTIONS } from '../../shared/room/crowd.ts';
import type { Requests } from '../../shared/room/protocol.ts';
import type { Reply } from '../../shared/room/refusals.ts';
import { BET_FIELDS, SLIP_FIELDS, token } from '../request-fields.ts';
import type { Viewer } from './audience.ts';
import type { Room } from './room.ts';

export type ViewerCommand = {
  [Type in keyof Requests]: { type: Type; payload: Requests[Type] };
}[keyof Requests];

interface Handler<Payload> {
  schema: z.ZodType<Payload>;
  run(room: Room, viewer: Viewer, payload: Payload): Reply | Promise<Reply>;
}

const forAnyone = <Payload>(schema: z.ZodType<Payload>, run: Handler<Payload>['run']) => ({
  schema,
  run,
});

const forGuests = <Payload>(
  schema: z.ZodType<Payload>,
  run: (room: Room, guest: string, payload: Payload) => Reply | Promise<Reply>,
) =>
  forAnyone(schema, (room, viewer, payload) => {
    const guest = room.audience.guestAt(viewer);
    if (guest === undefined) return 'anonymous';
    const refusal = room.crowd.whyBarred(guest);
    if (refusal) return refusal;
    room.crowd.enrol(guest);
    return run(room, guest, payload);
  });

/** Any other field is dropped here, since a relay has to encode what is left. */
const steerSchema: z.ZodType<Steer> = z.object(
  Object.fromEntries(STEER_FIELDS.map((field) => [field, z.number().optional()])),
);

export const HANDLERS: { [Type in keyof Requests]: Handler<Requests[Type]> } = {
  identify: forAnyone(z.object({ ticket: token }), (room, viewer, { ticket }) => {
    const guest = room.services.tickets.holderOf(ticket);
    return guest === undefined ? 'anonymous' : room.identify(viewer, guest);
  }),

  bet: forGuests(
    z.object({ ...SLIP_FIELDS, ...BET_FIELDS }),
    ({ bookmaker, crowd }, guest, { id, market, ...bet }) =>
      crowd.record.settings.betting ? bookmaker.take({ guest, id, market, bet }) : 'betting-off',
  ),

  withdraw: forGuests(z.object(SLIP_FIELDS), ({ bookmaker }, guest, { id, market }) =>
    bookmaker.take({ guest, id, market }),
  ),

  seen: forGuests(z.object({ version: z.int().min(0) }), async (room, guest, { version }) => {
    await room.services.store.markSeen({ room: room.id, guest, version });
    room.audience.tellGuest(guest, { kind: 'seen', version });
    return 'ok' as const;
  }),

  enter: forGuests(
    z.object({
      line: z.enum(LINES),
      name: z.string(),
      face: z.string().max(32),
      weapon: z.string().optional(),
    }),
    async (room, guest, application) => {
      const { queue, services } = room;
      const { line, face, weapon } = application;
      const name = tidyName(application.name);
      if (name === undefined) return 'bad-name';
      if (!isTwemoji(face)) return 'bad-face';
      if (!room.openLines().includes(line)) return 'line-closed';
      const { weapons } = await services.catalog();
      if (weapon !== undefined && !weapons.some(({ id }) => id === weapon)) return 'no-weapon';
      return queue.enter(guest, { ...application, name });
    },
  ),

  leave: forGuests(z.object({}), ({ queue }, guest) => {
    queue.remove(guest);
    return 'ok';
  }),

  vote: forGuests(
    z.object({ ballot: token, option: z.int() }),
    ({ polls }, guest, { ballot, option }) => polls.vote(guest, ballot, option),
  ),

  pick: forGuests(
    z.object({ round: z.int(), option: z.int() }),
    ({ party }, guest, { round, option }) => party.pick(guest, round, option),
  ),

  steer: forGuests(steerSchema, ({ rounds }, guest, steer) => rounds.steer(guest, steer)),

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
    ({ crowd }, viewer, { reaction }) => crowd.react(viewer, reaction),
  ),
};

export const COMMAND_TYPES = Object.keys(HANDLERS) as (keyof Requests)[];

/** For a gateway, since a room trusts its commands. It gives nothing for a payload that is malformed. */
export function parseCommand(type: keyof Requests, payload: unknown): ViewerCommand | undefined {
  const { success, data } = HANDLERS[type].schema.safeParse(payload);
  return success ? ({ type, payload: data } as ViewerCommand) : undefined;
}

export const runViewerCommand = (room: Room, viewer: Viewer, { type, payload }: ViewerCommand) =>
  HANDLERS[type].run(room, viewer, payload as never);
