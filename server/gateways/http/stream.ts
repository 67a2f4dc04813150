// A stream's chat: the host's settings for it, and the route that other platforms' bots post to.
import { Router } from 'express';
import { z } from 'zod';
import { hashOf, newSecret } from '../../ids.ts';
import { MAX_LINE_LENGTH } from '../chat/commands.ts';
import { CHAT_KEY_PREFIX, chatKeyIn } from './access.ts';
import { bodyOf } from './body.ts';
import { perMinute } from './rate-limit.ts';
import { refuse } from './refuse.ts';
import type { HttpServices } from './services.ts';

/** For each address. A busy chat has 500 a second. */
const MAX_LINES_A_MINUTE = 60_000;

/** As people paste it: a name, with or without an @ or a #, or the channel's address. */
const channel = z
  .string()
  .transform((typed) =>
    typed
      .trim()
      .toLowerCase()
      .replace(/^(?:(?:https?:\/\/)?(?:\w+\.)?twitch\.tv\/(\w+).*|[@#](.*))$/, '$1$2'),
  )
  .pipe(
    z
      .string()
      .regex(/^\w{1,25}$/, "A channel's name has up to 25 letters, digits and underscores."),
  );
const token = z
  .string()
  .transform((typed) => typed.trim().replace(/^oauth:/i, ''))
  .pipe(z.string().regex(/^\w{10,200}$/, 'A token from Twitch has only letters and digits.'));
const settings = z.strictObject({
  channel: channel.nullable().optional(),
  token: token.nullable().optional(),
});

/** Bots hold ids as numbers too. */
const id = z.union(
  [z.string().min(1).max(200), z.int().transform(String)],
  'must be text of 1 to 200 characters',
);
const line = z.object({
  platform: z
    .string()
    .toLowerCase()
    .regex(/^[\w.-]{1,32}$/, 'must be one word, such as youtube'),
  user: id,
  name: z.string().max(MAX_LINE_LENGTH),
  text: z.string(),
  id: id.optional(),
});

/** For the host alone, under a room that is known to be running. */
export function hostStream({ directory }: HttpServices): Router {
  const router = Router();

  router.get('/:room/stream', async ({ params: { room } }, response) => {
    response.json(await directory.stream(room, 'report'));
  });

  router.patch('/:room/stream', async (request, response) => {
    await directory.stream(request.params.room, 'configure', bodyOf(request, settings));
    response.json({});
  });

  router.post('/:room/stream/key', async ({ params: { room } }, response) => {
    const key = CHAT_KEY_PREFIX + newSecret();
    await directory.stream(room, 'configure', { keyHash: hashOf(key) });
    response.json({ key });
  });

  router.delete('/:room/stream/key', async ({ params: { room } }, response) => {
    await directory.stream(room, 'configure', { keyHash: null });
    response.json({});
  });

  return router;
}

/** The one route that a chat key opens. It stands before the API, whose limit is too low for it. */
export function streamLines({ access, directory }: HttpServices): Router {
  return Router().post(
    '/api/host/rooms/:room/chat',
    perMinute(MAX_LINES_A_MINUTE),
    async (request, response) => {
      const room = String(request.params.room);
      const isHost = access.isHost(request);
      const key = chatKeyIn(request);
      const unknown = () =>
        refuse(response.set('WWW-Authenticate', 'Bearer'), 401, "Give the room's chat key.");
      if (!isHost && key === undefined) return unknown();
      // First, or a bad body would show that a private room exists.
      const posted = bodyOf(request, line);
      if (!(await directory.listingOf(room)))
        return isHost ? refuse(response, 404, 'There is no such room.') : unknown();
      const keyHash = isHost ? undefined : hashOf(key ?? '');
      const answer = await directory.stream(room, 'post', { line: posted, keyHash });
      if (answer) response.json(answer);
      else unknown();
    },
  );
}
