import type { StreamReport } from '../../../shared/api/console.ts';
import type { Room } from '../../room/room.ts';
import type { StreamSettings } from '../../store/rooms/streams.ts';
import { type Answer, Chatters, type StreamLine } from './chatters.ts';
import { MAX_LINE_LENGTH } from './commands.ts';
import type { TwitchLine } from './twitch.ts';

/** Twitch allows 20 lines in 30 s, and this makes 15. */
const BATCH_SECONDS = 2;
const ANSWERS_SHOWN = 3;
/** More than two lines hold. In a busier chat the oldest go unsaid, rather than all being late. */
const MOST_UNSAID = 30;

/** Stands between a room and the chat of its stream, in the process that runs the room. */
export class StreamGateway {
  private readonly room: Room;
  private readonly chatters: Chatters;
  private readonly twitchAt: string | undefined;
  private settings: StreamSettings = { channel: null, token: null, keyHash: null };
  private twitch: TwitchLine | undefined;
  private readonly unsaid: string[] = [];
  /** Since the last batch. */
  private readonly answers: Answer[] = [];
  private cancelBatch: (() => void) | undefined;
  private closed = false;

  constructor(room: Room, twitchAt?: string) {
    this.room = room;
    this.twitchAt = twitchAt;
    this.chatters = new Chatters(room);
  }

  open(): Promise<void> {
    const { outbox, services, id } = this.room;
    return outbox.send("read the stream's settings", async () =>
      this.adopt(await services.store.streamOf(id)),
    );
  }

  async configure(change: Partial<StreamSettings>): Promise<void> {
    await this.adopt(
      await this.room.services.store.configureStream({ room: this.room.id, ...change }),
    );
  }

  /** For another platform's bot. With a `keyHash` that is not the room's, it gives nothing. */
  async post({ line, keyHash }: { line: StreamLine; keyHash?: string }) {
    if (keyHash !== undefined && keyHash !== this.settings.keyHash) return undefined;
    return { reply: (await this.hear(line)) ?? null };
  }

  report(): StreamReport {
    const { settings, twitch, chatters } = this;
    return {
      channel: settings.channel,
      status: twitch?.status ?? 'off',
      hasToken: settings.token !== null,
      tokenRefused: twitch?.tokenRefused ?? false,
      hasKey: settings.keyHash !== null,
      chatters: chatters.present,
      lines: chatters.lines,
    };
  }

  close(): void {
    this.closed = true;
    this.cancelBatch?.();
    this.twitch?.close();
  }

  private async adopt(settings: StreamSettings): Promise<void> {
    const { channel, token } = settings;
    // Most servers never need Twitch's library, so it is loaded late.
    const library = channel === null ? undefined : await import('./twitch.ts');
    const { settings: before, room } = this;
    if (this.closed) return;
    this.settings = settings;
    this.tellIfOn();
    if (channel === before.channel && token === before.token) return;
    this.twitch?.close();
    this.twitch = undefined;
    if (!library || channel === null) return;
    this.twitch = new library.TwitchLine({
      channel,
      token,
      clock: room.services.clock,
      at: this.twitchAt,
      onLine: (line) => void this.hear(line).then((answer) => this.sayLater(answer)),
      onSentOut: (speaker, forGood) =>
        void room.outbox.send(`send out ${speaker.user}`, () =>
          this.chatters.sendOut(speaker, forGood),
        ),
    });
  }

  private async hear(line: StreamLine): Promise<string | undefined> {
    if (this.closed) return undefined;
    this.cancelBatch ??= this.room.services.clock.after(BATCH_SECONDS, () => this.sendBatch());
    const answer = await this.chatters.hear(line);
    if (answer) this.answers.push(answer);
    return answer?.text;
  }

  private sayLater(answer: string | undefined): void {
    if (answer !== undefined && this.unsaid.push(answer) > MOST_UNSAID) this.unsaid.shift();
  }

  private sendBatch(): void {
    const { room, unsaid } = this;
    this.cancelBatch = room.services.clock.after(BATCH_SECONDS, () => this.sendBatch());
    this.chatters.sweep();
    this.tellIfOn();
    const answers = this.answers.splice(0);
    const lines = answers
      .slice(-ANSWERS_SHOWN)
      .flatMap((answer) => (answer.isShowable() ? answer.text : []));
    if (lines.length > 0)
      room.audience.tellAll({ kind: 'stream-answers', lines, more: answers.length - lines.length });

    let line = unsaid.shift();
    if (line === undefined) return;
    while (unsaid[0] && line.length + unsaid[0].length < MAX_LINE_LENGTH)
      line += ` ${unsaid.shift()}`;
    this.twitch?.say(line);
  }

  private tellIfOn(): void {
    const { feed } = this.room;
    const { channel, keyHash } = this.settings;
    const on = channel !== null || keyHash !== null || this.chatters.present > 0;
    if (on !== (feed.view.streamChat ?? false)) feed.tell({ kind: 'stream-chat', on });
  }
}

export type StreamCall = 'post' | 'configure' | 'report';
