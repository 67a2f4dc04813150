import { Random } from '../../shared/math/random.ts';
import type { Question } from '../../shared/modes/series-board.ts';
import type { Reply } from '../../shared/room/refusals.ts';
import type { Ballot } from '../../shared/room/taking-part.ts';
import { newId, newSecret } from '../ids.ts';
import type { Feed } from './feed.ts';

interface OpenPoll {
  ballot: Ballot;
  choices: Map<string, number>;
  untold: boolean;
  /** The options in the order in which they win a tie, so that nobody is ever waited for. */
  luck: number[];
}

/** A room's votes, one at a time. A guest has one vote, and may move it until the close. */
export class Polls {
  private readonly feed: Feed;
  private open: OpenPoll | undefined;

  constructor(feed: Feed) {
    this.feed = feed;
  }

  ask(question: Question): void {
    const ballot = { ...question, id: newId(), votes: question.options.map(() => 0) };
    const luck = new Random(newSecret()).shuffled([...question.options.keys()]);
    this.open = { ballot, choices: new Map(), untold: false, luck };
    this.feed.tell({ kind: 'ballot', ballot });
  }

  vote(guest: string, ballot: string, option: number): Reply {
    const { open } = this;
    if (open?.ballot.id !== ballot) return 'vote-closed';
    if (!open.ballot.options[option]) return 'no-outcome';
    open.untold ||= open.choices.get(guest) !== option;
    open.choices.set(guest, option);
    return 'ok';
  }

  /** However many votes have come in, a viewer hears one number for each option. */
  tellVotes(): void {
    if (!this.open?.untold) return;
    this.open.untold = false;
    this.feed.tell({ kind: 'votes', votes: this.count() });
  }

  /** The option that would win now. */
  leader(): number {
    const votes = this.count();
    const most = Math.max(...votes);
    return this.open?.luck.find((option) => votes[option] === most) ?? 0;
  }

  /** Gives the option that has won. */
  close(): number {
    const [votes, chosen] = [this.count(), this.leader()];
    this.open = undefined;
    this.feed.tell({ kind: 'votes', votes, chosen });
    return chosen;
  }

  private count(): number[] {
    const votes = [...(this.open?.ballot.votes ?? [])];
    for (const option of this.open?.choices.values() ?? [])
      votes[option] = (votes[option] ?? 0) + 1;
    return votes;
  }
}
