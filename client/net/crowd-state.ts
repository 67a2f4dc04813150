import { signal, computed } from '@preact/signals';
import type { Partygoer } from '../../shared/modes/party/board.ts';
import type {
  BigBet,
  ChatLine,
  CrowdNotice,
  HouseRules,
  Removal,
} from '../../shared/room/crowd.ts';
import type { Notice } from '../../shared/room/protocol.ts';

const KEPT_LINES = 100;

/** What a page knows of the other people in its room, as signals. */
export class CrowdState {
  /** None until the room has said. */
  readonly rules = signal<HouseRules>();
  /** Whether the host has betting on, as is usual. */
  readonly betting = computed(() => this.rules.value?.betting ?? true);
  /** Oldest first. */
  readonly chat = signal<ChatLine[]>([]);
  /** The line being typed. It is kept here, since the chat's panel goes when its tab is left. */
  readonly draft = signal('');
  /** The latest beat's, a count for each of `REACTIONS`. */
  readonly reactions = signal<number[]>([]);
  readonly bigBets = signal<{ match: string; bets: BigBet[] }>();
  readonly bigWin = signal<{ name: string; coins: number }>();
  /** The last to have entered a fighter. */
  readonly newcomer = signal<Partygoer>();
  readonly streamAnswers = signal<{ lines: string[]; more: number }>();
  /** Rises with each ban, after which a list of names is out of date. */
  readonly bans = signal(0);
  /** Set for good once the host has sent this guest away. */
  readonly removed = signal<Removal>();

  /** Takes a notice if it is about the crowd, and says whether it was. */
  takes(notice: Notice): notice is CrowdNotice {
    const { chat } = this;
    if (notice.kind === 'rules') this.rules.value = notice.rules;
    else if (notice.kind === 'chat')
      chat.value = [...chat.peek(), ...notice.lines].slice(-KEPT_LINES);
    else if (notice.kind === 'unsay') {
      chat.value = chat.peek().filter(({ guest }) => guest !== notice.guest);
      // It may be theirs, which a badge does not tell.
      this.newcomer.value = undefined;
    } else if (notice.kind === 'reactions') this.reactions.value = notice.counts;
    else if (notice.kind === 'big-bets') this.bigBets.value = notice;
    else if (notice.kind === 'big-win') this.bigWin.value = notice;
    else if (notice.kind === 'stream-answers') this.streamAnswers.value = notice;
    else if (notice.kind === 'joined') this.newcomer.value = notice.fighter;
    else if (notice.kind === 'removed') this.removed.value = notice.why;
    else return false;
    return true;
  }

  /** At any ban, since not all of these say whose name they hold. */
  hideNames(): void {
    this.bigBets.value = this.bigWin.value = undefined;
    this.newcomer.value = this.streamAnswers.value = undefined;
    this.bans.value++;
  }
}
