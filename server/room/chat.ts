import { lru } from 'tiny-lru';
import {
  type ChatLine,
  type CrowdNotice,
  REACTIONS,
  RECENT_CHAT_LINES,
} from '../../shared/room/crowd.ts';
import type { Reply } from '../../shared/room/refusals.ts';
import { MAX_SLOW_SECONDS } from '../../shared/room/settings.ts';

/** What bounds a viewer's bytes, however large the crowd. It is more than anyone can read. */
export const LINES_PER_BEAT = 3;
/** A line that would wait behind more than these is refused, rather than shown late. */
export const MOST_WAITING_LINES = 12;
/** Slow mode or not, so that one guest cannot fill the queue. */
const LEAST_GAP_SECONDS = 1;
/** At the chat's fastest this is over five minutes of lines, and a page retries one for two. */
const REMEMBERED_REQUESTS = 2000;

type Line = Omit<ChatLine, 'id'>;

/** A room's lines and reactions, gathered between beats. They are not stored. */
export class Chat {
  /** Those already sent, oldest first. */
  recent: ChatLine[] = [];
  private waiting: ChatLine[] = [];
  private lastId = 0;
  /** When each guest last spoke, oldest first. */
  private readonly spokeAt = new Map<string, number>();
  private readonly reactions = new Map<object, number>();
  /** The latest requests whose lines were accepted. */
  private readonly accepted = lru<true>(REMEMBERED_REQUESTS);

  /** Calls `say`, unless this request is a retry of one that was accepted. */
  once(request: string, say: () => Reply): Reply {
    const { accepted } = this;
    if (accepted.has(request)) return 'repeated';
    const reply = say();
    if (reply === 'ok') accepted.set(request, true);
    return reply;
  }

  /** `filter` is dear, and a large crowd has most of its lines refused, so it comes last. */
  say(line: Line, now: number, slowSeconds: number, filter = (text: string) => text): Reply {
    const gap = now - (this.spokeAt.get(line.guest) ?? -Infinity);
    if (gap < Math.max(LEAST_GAP_SECONDS, slowSeconds)) return 'too-soon';
    if (this.waiting.length >= MOST_WAITING_LINES) return 'chat-busy';

    this.spokeAt.delete(line.guest);
    for (const [guest, at] of this.spokeAt) {
      if (now - at < MAX_SLOW_SECONDS) break;
      this.spokeAt.delete(guest);
    }
    this.spokeAt.set(line.guest, now);
    this.waiting.push({
      id: ++this.lastId,
      guest: line.guest,
      name: filter(line.name),
      text: filter(line.text),
    });
    return 'ok';
  }

  /** A viewer's last reaction in a beat is the one that counts. */
  react(viewer: object, reaction: number): void {
    this.reactions.set(viewer, reaction);
  }

  unsay(guest: string): void {
    this.recent = this.recent.filter((line) => line.guest !== guest);
    this.waiting = this.waiting.filter((line) => line.guest !== guest);
  }

  /** What everyone is to hear on this beat. */
  takeNotices(): CrowdNotice[] {
    const notices: CrowdNotice[] = [];
    if (this.waiting.length > 0) {
      const lines = this.waiting.splice(0, LINES_PER_BEAT);
      this.recent = [...this.recent, ...lines].slice(-RECENT_CHAT_LINES);
      notices.push({ kind: 'chat', lines });
    }
    if (this.reactions.size > 0) {
      const sent = Map.groupBy(this.reactions.values(), (reaction) => reaction);
      notices.push({
        kind: 'reactions',
        counts: REACTIONS.map((_, i) => sent.get(i)?.length ?? 0),
      });
      this.reactions.clear();
    }
    return notices;
  }
}
