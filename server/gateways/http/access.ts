import { createHmac, hash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Request, RequestHandler, Response } from 'express';
import { Denial } from '../../denial.ts';
import type { Store } from '../../store/operations.ts';
import type { RoomRecord } from '../../store/rooms/rooms.ts';
import { cookieIn, keepCookie } from './cookies.ts';
import { perMinute } from './rate-limit.ts';
import { refuse } from './refuse.ts';

/** Per address and minute. */
export const MAX_WRONG_TOKENS = 60;
const HOST_COOKIE = 'arena_host';
const invitationCookie = (room: string): string => `arena_invitation_${room}`;

/** Hashed first, so that neither the length nor the letters of a secret show in the time taken. */
const matches = (offered: string | undefined, secret: string): boolean =>
  offered !== undefined &&
  timingSafeEqual(hash('sha256', offered, 'buffer'), hash('sha256', secret, 'buffer'));

const bearerOf = ({ headers }: IncomingMessage) =>
  /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];

export const CHAT_KEY_PREFIX = 'chat_';
const CHAT_KEY = new RegExp(`^${CHAT_KEY_PREFIX}[\\da-f]{64}$`);

/** Whatever has the shape of one. It is too long to guess, so a wrong one is not counted. */
export const chatKeyIn = (request: IncomingMessage): string | undefined =>
  CHAT_KEY.exec(bearerOf(request) ?? '')?.[0];

export const noSuchRoom = () => new Denial(404, 'There is no such room.');

/** Who may do and see what. To an outsider, a room by invitation is no room at all. */
export class Access {
  private readonly store: Store;
  private readonly basePath: string;
  private readonly token: string;
  /** What the host's browser keeps. It is salted, so that it offers no way to try out tokens. */
  private readonly session: string;

  constructor({ token, salt }: { token: string; salt: string }, store: Store, basePath: string) {
    this.store = store;
    this.basePath = basePath;
    this.token = token;
    this.session = createHmac('sha256', token).update(salt).digest('hex');
  }

  /** By `Authorization: Bearer TOKEN`, or by the cookie that the host's link leaves. */
  isHost(request: IncomingMessage): boolean {
    return (
      matches(bearerOf(request), this.token) ||
      matches(cookieIn(request, HOST_COOKIE), this.session)
    );
  }

  /**
   * Goes before every route. A guesser's tokens are ignored rather than the address refused, since
   * the host and all the guests may share that address.
   */
  readonly limitGuesses = perMinute(MAX_WRONG_TOKENS, {
    skip: (request) => bearerOf(request) === undefined || chatKeyIn(request) !== undefined,
    skipSuccessfulRequests: true,
    requestWasSuccessful: (request) => this.isHost(request),
    handler: (request, _, next) => {
      delete request.headers.authorization;
      next();
    },
  });

  readonly hostOnly: RequestHandler = (request, response, next) => {
    if (this.isHost(request)) return next();
    response.set('WWW-Authenticate', 'Bearer');
    refuse(response, 401, 'Only the host may do that. Open the link that the server printed.');
  };

  signIn(response: Response): void {
    keepCookie(response, HOST_COOKIE, this.session, this.basePath);
  }

  signOut(response: Response): void {
    response.clearCookie(HOST_COOKIE, { path: this.basePath });
  }

  /** A wrong key does nothing, so an old link cannot spoil a good invitation. */
  acceptInvitation(response: Response, { id, invitation }: RoomRecord, key: string): void {
    if (invitation !== null && matches(key, invitation)) {
      keepCookie(response, invitationCookie(id), key, this.basePath);
    }
  }

  maySee(
    request: IncomingMessage,
    { id, invitation }: Pick<RoomRecord, 'id' | 'invitation'>,
  ): boolean {
    if (invitation === null) return true;
    return matches(cookieIn(request, invitationCookie(id)), invitation) || this.isHost(request);
  }

  /** The room, open or closed, if there is one and this request may see it. */
  async room(request: Request, id: string): Promise<RoomRecord | undefined> {
    const room = await this.store.roomById(id);
    return room && this.maySee(request, room) ? room : undefined;
  }

  /** The room in a route's path. */
  async requireRoom(request: Request<{ room: string }>): Promise<RoomRecord> {
    const room = await this.room(request, request.params.room);
    if (!room) throw noSuchRoom();
    return room;
  }

  /** The room that a match was played in, on the same terms. */
  async roomOfMatch(request: Request, match: string): Promise<RoomRecord | undefined> {
    const room = await this.store.roomOfMatch(match);
    return room && this.maySee(request, room) ? room : undefined;
  }
}
