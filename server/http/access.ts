import { createHmac, hash, timingSafeEqual } from 'node:crypto';
import type { Request, RequestHandler, Response } from 'express';
import type { Store } from '../store/operations.ts';
import type { RoomRecord } from '../store/rooms.ts';
import { cookieIn, keepCookie } from './cookies.ts';
import { refuse } from './refuse.ts';

const HOST_COOKIE = 'arena_host';
const invitationCookie = (room: string): string => `arena_invitation_${room}`;

/** Hashed first, so that neither the length nor the letters of a secret show in the time taken. */
const matches = (offered: string | undefined, secret: string): boolean =>
  offered !== undefined &&
  timingSafeEqual(hash('sha256', offered, 'buffer'), hash('sha256', secret, 'buffer'));

/** Who may do and see what. To an outsider, a room by invitation is no room at all. */
export class Access {
  private readonly store: Store;
  private readonly basePath: string;
  private readonly token: string;
  /** What the host's browser keeps in place of the token. A new token ends every session. */
  private readonly session: string;

  constructor(token: string, store: Store, basePath: string) {
    this.store = store;
    this.basePath = basePath;
    this.token = token;
    this.session = createHmac('sha256', token).update('host session').digest('hex');
  }

  /** By `Authorization: Bearer TOKEN`, or by the cookie that the host's link leaves. */
  isHost(request: Request): boolean {
    const bearer = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    return matches(bearer, this.token) || matches(cookieIn(request, HOST_COOKIE), this.session);
  }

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

  maySee(request: Request, { id, invitation }: Pick<RoomRecord, 'id' | 'invitation'>): boolean {
    if (invitation === null) return true;
    return matches(cookieIn(request, invitationCookie(id)), invitation) || this.isHost(request);
  }

  /** The room, open or closed, if there is one and this request may see it. */
  async room(request: Request, id: string): Promise<RoomRecord | undefined> {
    const room = await this.store.roomById(id);
    return room && this.maySee(request, room) ? room : undefined;
  }

  /** The room that a match was played in, on the same terms. */
  async roomOfMatch(request: Request, match: string): Promise<RoomRecord | undefined> {
    const room = await this.store.roomOfMatch(match);
    return room && this.maySee(request, room) ? room : undefined;
  }
}
