import { getTokenInfo, InvalidTokenError, StaticAuthProvider } from '@twurple/auth';
import { ChatClient, type ChatMessage } from '@twurple/chat';
import type { TwitchStatus } from '../../../shared/api/console.ts';
import type { Clock } from '../../clock.ts';
import type { Speaker, StreamLine } from './chatters.ts';

const SCOPES = ['chat:read', 'chat:edit'];
const RETRY_SECONDS = { first: 1, longest: 60 };
/** For logging in and joining the channel. Twitch says nothing of a channel that does not exist. */
const PATIENCE_SECONDS = 12;

export interface TwitchParts {
  channel: string;
  token: string | null;
  clock: Clock;
  /** The address and port of something that stands in for Twitch. */
  at?: string;
  onLine(line: StreamLine): void;
  onSentOut(speaker: Speaker, forGood: boolean): void;
}

/** Nothing for a line that a shared chat has brought from another channel. */
function lineOf(text: string, message: ChatMessage): StreamLine | undefined {
  const { userInfo, id, isReply, channelId, sourceChannelId } = message;
  if (!userInfo.userId || (sourceChannelId ?? channelId) !== channelId) return undefined;
  // Twitch starts a reply with the name of whoever it answers.
  const said = isReply ? text.replace(/^@\S+ /, '') : text;
  return { platform: 'twitch', user: userInfo.userId, name: userInfo.displayName, text: said, id };
}

/**
 * A line to one channel's chat, which keeps itself up. Twurple gives up after three failures to
 * connect and does nothing on RECONNECT, so each try here has a new client.
 */
export class TwitchLine {
  status: TwitchStatus = 'connecting';
  tokenRefused = false;
  private readonly parts: TwitchParts;
  private client: ChatClient | undefined;
  private cancelTimer = () => {};
  private retrySeconds = RETRY_SECONDS.first;
  private closed = false;

  constructor(parts: TwitchParts) {
    this.parts = parts;
    void this.connect();
  }

  /** It is dropped if the line is down, or cannot answer. */
  say(text: string): void {
    if (this.status === 'answering') this.client?.say(this.parts.channel, text).catch(() => {});
  }

  close(): void {
    this.closed = true;
    this.hangUp();
  }

  private async connect(): Promise<void> {
    const { channel, at, clock } = this.parts;
    let authProvider;
    try {
      authProvider = await this.login();
    } catch {
      return this.tryAgain();
    }
    if (this.closed) return;
    const client = (this.client = new ChatClient({
      authProvider,
      channels: [channel],
      // Its log would hold the token.
      logger: { custom: () => {} },
      // It takes no port, and adds one of its own, which this turns into a query.
      ...(at && { hostName: `${at}/?`, ssl: false }),
    }));
    const whileCurrent =
      <Args extends unknown[]>(act: (...args: Args) => void) =>
      (...args: Args) => {
        if (this.client === client) act(...args);
      };
    const retry = whileCurrent(() => this.tryAgain());
    const hear = whileCurrent((_: string, __: string, text: string, message: ChatMessage) => {
      const line = lineOf(text, message);
      if (line) this.parts.onLine(line);
    });
    const sendOut = whileCurrent((name: string, user: string | null, forGood: boolean) => {
      if (user) this.parts.onSentOut({ platform: 'twitch', user, name }, forGood);
    });

    // After a refused login, a client connects again by itself even if it has been told to quit.
    client.onConnect(() => this.client === client || client.quit());
    client.onJoin(
      whileCurrent(() => {
        this.cancelTimer();
        this.status = authProvider ? 'answering' : 'reading';
        this.retrySeconds = RETRY_SECONDS.first;
      }),
    );
    client.onJoinFailure(whileCurrent(() => this.tryAgain('no-channel')));
    client.onAuthenticationFailure(
      whileCurrent(() => {
        this.tokenRefused ||= authProvider !== undefined;
        this.tryAgain();
      }),
    );
    client.onDisconnect(retry);
    client.irc.onNamedMessage('RECONNECT', retry);
    client.onMessage(hear);
    client.onAction(hear);
    client.onBan((_, name, { targetUserId }) => sendOut(name, targetUserId, true));
    client.onTimeout((_, name, __, { targetUserId }) => sendOut(name, targetUserId, false));
    this.cancelTimer = clock.after(PATIENCE_SECONDS, retry);
    client.connect();
  }

  /** Nothing if there is no token, or Twitch will not let it answer. Throws if Twitch cannot be asked. */
  private async login(): Promise<StaticAuthProvider | undefined> {
    const { token } = this.parts;
    if (token === null || this.tokenRefused) return undefined;
    const info = await getTokenInfo(token).catch((error: unknown) => {
      if (!(error instanceof InvalidTokenError)) throw error;
    });
    if (info?.userName && SCOPES.every((scope) => info.scopes.includes(scope)))
      return new StaticAuthProvider(info.clientId, token, info.scopes);
    this.tokenRefused = true;
    return undefined;
  }

  private tryAgain(status: TwitchStatus = 'connecting'): void {
    this.hangUp();
    if (this.closed) return;
    this.status = status;
    this.cancelTimer = this.parts.clock.after(this.retrySeconds, () => void this.connect());
    this.retrySeconds = Math.min(RETRY_SECONDS.longest, 2 * this.retrySeconds);
  }

  private hangUp(): void {
    const { client } = this;
    this.client = undefined;
    this.cancelTimer();
    client?.quit();
  }
}
