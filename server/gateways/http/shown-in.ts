import type { Request, RequestHandler, Response } from 'express';
import { filtered } from '../../guests/word-filter.ts';
import type { RoomRecord } from '../../store/rooms/rooms.ts';
import type { Access } from './access.ts';
import { refuse } from './refuse.ts';

/** Answers only for a room that the request may see. */
export const inRoom =
  (
    access: Access,
    answer: (room: RoomRecord, request: Request, response: Response) => Promise<unknown>,
  ): RequestHandler<{ room: string }> =>
  async (request, response) => {
    const room = await access.room(request, request.params.room);
    if (room) await answer(room, request, response);
    else refuse(response, 404, 'There is no such room.');
  };

/** Puts a name through a room's word filter. */
export const shownIn =
  ({ settings }: RoomRecord) =>
  <Named extends { name: string }>(named: Named): Named => ({
    ...named,
    name: filtered(named.name, settings),
  });
