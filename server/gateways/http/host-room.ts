import { Router } from 'express';
import { z } from 'zod';
import { MEMBER_STATUSES, type RoomReport } from '../../../shared/api/console.ts';
import { InputError } from '../../../shared/input-error.ts';
import { checkColours } from '../../../shared/modes/colours.ts';
import { PARTY_LIMITS, USUAL_MINUTES } from '../../../shared/modes/party/board.ts';
import { readNameList } from '../../../shared/name-list/readings.ts';
import { playlistEntrySchema } from '../../../shared/room/playlist.ts';
import { MAIN_ROOM } from '../../../shared/room/protocol.ts';
import { SETTING_TITLES, PARTY_PRESETS, type PartyPreset } from '../../../shared/room/settings.ts';
import { SIDE_COLOURS } from '../../../shared/track/colours.ts';
import { faceFrom } from '../../content/picture-files.ts';
import { token } from '../../request-fields.ts';
import type { RoomRecord } from '../../store/rooms/rooms.ts';
import { noSuchRoom } from './access.ts';
import { bodyOf, queryOf } from './body.ts';
import { pathTo } from './links.ts';
import { refuse } from './refuse.ts';
import { screeningFor } from './screening.ts';
import type { HttpServices } from './services.ts';
import { nameSchema, settingsChange, wholeNumber } from './settings-schema.ts';
import { hostStream } from './stream.ts';

const contestant = z.strictObject({
  name: nameSchema.optional(),
  face: z.string().optional(),
  colour: z.enum(SIDE_COLOURS, `A colour is one of ${SIDE_COLOURS.join(', ')}.`).optional(),
  weapon: z.string().optional(),
  items: z.array(z.string()).optional(),
});
const staging = z.object({ entry: playlistEntrySchema, cast: z.array(contestant).default([]) });
const showing = z.object({ match: token, from: z.number().min(0).default(0) });
const pasting = z.object({
  names: z.string(),
  reading: z.string().optional(),
  mode: z.enum(['royale', 'tournament', 'race', 'heptagon']).default('royale'),
});

const { rounds, minutes } = PARTY_LIMITS;
const partying = z
  .strictObject({
    rounds: wholeNumber('The number of rounds', rounds.least, rounds.most).optional(),
    minutes: wholeNumber("A party's minutes", minutes.least, minutes.most).optional(),
    preset: z
      .enum(Object.keys(PARTY_PRESETS) as PartyPreset[], 'The preset is friends or classroom.')
      .optional(),
  })
  .refine((given) => !(given.rounds && given.minutes), 'Give a party either rounds or minutes.')
  .transform((given) => ({
    length: given.rounds ? { rounds: given.rounds } : { minutes: given.minutes ?? USUAL_MINUTES },
    preset: given.preset,
  }));

/** Commands that take nothing and answer nothing. */
const PLAIN_ROUTES = [
  ['post', 'invitation', 'renewInvitation'],
  ['post', 'season', 'beginSeason'],
  ['post', 'cancel', 'cancel'],
  ['post', 'party/start', 'startParty'],
  ['delete', 'party', 'endParty'],
  ['delete', 'draw', 'clearDraw'],
] as const;

/** Running one room, by commands to the process that owns it. */
export function hostRoom(services: HttpServices): Router {
  const { store, directory, pictures } = services;
  const router = Router();

  router.use('/:room', async ({ params }, response, next) => {
    const record = await store.roomById(params.room);
    if (!record || record.closed) throw noSuchRoom();
    if (!(await directory.listingOf(record.id).catch(() => undefined))) {
      return refuse(response, 503, 'That room is out of reach just now, so nothing was changed.');
    }
    response.locals.record = record;
    next();
  });

  router.get('/:room', async ({ params: { room } }, response) => {
    const path = pathTo(response.locals.record as RoomRecord);
    response.json({ ...(await directory.command(room, 'report')), path } satisfies RoomReport);
  });

  router.patch('/:room', async (request, response) => {
    const { seen, ...change } = bodyOf(request, settingsChange);
    const { record, stale } = await directory.command(request.params.room, 'configure', {
      change,
      seen,
    });
    if (stale.length === 0) return void response.json(record);
    const titles = stale.map((key) => `“${SETTING_TITLES[key]}”`).join(' and ');
    refuse(response, 409, `Someone else has just changed ${titles}, so nothing was saved.`);
  });

  router.delete('/:room', async ({ params: { room } }, response) => {
    if (room === MAIN_ROOM) throw new InputError('The main room cannot be closed. Pause it.');
    await directory.command(room, 'close');
    response.json({});
  });

  for (const [method, path, command] of PLAIN_ROUTES) {
    router[method](`/:room/${path}`, async ({ params: { room } }, response) => {
      await directory.command(room, command);
      response.json({});
    });
  }

  router.post('/:room/stage', async (request, response) => {
    const { entry, cast } = bodyOf(request, staging);
    checkColours(entry.mode, cast);
    for (const each of cast)
      each.face &&= await faceFrom(each.face, (name) => pictures.fromFile(name));
    response.json(await directory.command(request.params.room, 'stage', { entry, cast }));
  });

  router.delete('/:room/stage/:id', async ({ params: { room, id } }, response) => {
    await directory.command(room, 'unstage', { id });
    response.json({});
  });

  router.post('/:room/party', async (request, response) => {
    await directory.command(request.params.room, 'openParty', bodyOf(request, partying));
    response.json({});
  });

  router.put('/:room/screening', async (request, response) => {
    const { room } = request.params;
    const screening = await screeningFor(store, room, bodyOf(request, showing));
    await directory.command(room, 'screen', { screening });
    response.json({});
  });

  router.delete('/:room/screening', async ({ params: { room } }, response) => {
    await directory.command(room, 'screen', {});
    response.json({});
  });

  router.post('/:room/entrants', async (request, response) => {
    const { names: pasted, reading, mode } = bodyOf(request, pasting);
    const { names, leftOut } = readNameList(pasted, reading);
    const cast = names.map((name) => ({ name }));
    const staged = await directory.command(request.params.room, 'stage', { entry: { mode }, cast });
    response.json({ ...staged, count: names.length, names, leftOut });
  });

  router.put('/:room/entrants/:guest', async (request, response) => {
    const { room, guest } = request.params;
    const fighter = bodyOf(request, z.object({ name: z.string(), face: z.string() }));
    await directory.command(room, 'approve', { guest, ...fighter });
    response.json({});
  });

  router.delete('/:room/entrants/:guest', async ({ params: { room, guest } }, response) => {
    await directory.command(room, 'turnAway', { guest });
    response.json({});
  });

  router.get('/:room/guests', async (request, response) => {
    const query = queryOf(request, z.object({ find: z.string().default('') }));
    response.json({ people: await directory.command(request.params.room, 'people', query) });
  });

  router.put('/:room/guests/:guest', async (request, response) => {
    const { room, guest } = request.params;
    const { status } = bodyOf(request, z.object({ status: z.enum(MEMBER_STATUSES) }));
    if (!(await store.memberOf({ room, guest })))
      return refuse(response, 404, 'There is no such guest.');
    await directory.command(room, 'setStatus', { guest, status });
    response.json({});
  });

  router.post('/:room/guests/:guest/kick', async ({ params: { room, guest } }, response) => {
    await directory.command(room, 'kick', { guest });
    response.json({});
  });

  return router.use(hostStream(services));
}
