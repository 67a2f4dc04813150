import { randomInt } from 'node:crypto';
import type { Question } from '../../shared/modes/series-board.ts';
import type { Reply } from '../../shared/room/refusals.ts';
import type { Ballot } from '../../shared/room/taking-part.ts';
import { newId } from '../ids.ts';
import type { Feed } from './feed.ts';

/** A room's votes, one at a time. A guest has one vote, and may move it until the close. */
export class Polls {
  private readonly feed: Feed;
  private open: { ballot: Ballot; choices: Map<string, number>; untold: boolean } | undefined;

  constructor(feed: Feed) {
    this.feed = feed;
  }

  ask(question: Question): void {
    const ballot = { ...question, id: newId(), votes: question.options.map(() => 0) };
    this.open = { ballot, choices: new Map(), untold: false };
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

  /** Gives the option with the most votes. Luck settles a tie, so nobody is ever waited for. */
  close(): number {
    const votes = this.count();
    const most = Math.max(...votes);
    const leaders = votes.flatMap((count, option) => (count === most ? option : []));
    const chosen = leaders[randomInt(leaders.length)] ?? 0;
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
