import { setTimeout as sleep } from 'node:timers/promises';
import { newSecret } from '../../../server/ids.ts';
import { REACTIONS } from '../../../shared/room/crowd.ts';
import type { Spectator } from './spectator.ts';

/** Has each member act once, spread evenly over the time. */
export async function inTurn<T>(
  members: Spectator[],
  milliseconds: number,
  act: (member: Spectator, i: number) => Promise<T>,
) {
  const start = performance.now();
  const acts: Promise<T>[] = [];
  for (const [i, member] of members.entries()) {
    const early = start + (milliseconds * i) / members.length - performance.now();
    if (early >= 1) await sleep(early);
    acts.push(act(member, i));
  }
  return Promise.all(acts);
}

const ACT_EVERY_MS = 10_000;
const LINES = [
  'go go go',
  'that was so close, I cannot watch',
  'all in on the bow next round, who is with me',
];

/** With an id and a nonce as long as a page's. */
export const placeBet = (member: Spectator, market: string, i: number) =>
  member.request('bet', {
    id: newSecret().slice(0, 32),
    nonce: newSecret().slice(0, 32),
    market,
    outcome: i % 2,
    stake: 10 + (i % 90),
  });

/** Has each member bet, chat or react every ten seconds, in turn, until it is disposed of. */
export function keepActive(members: Spectator[], openMarket: () => string) {
  const bets = { asked: 0, taken: 0 };
  const stopping = new AbortController();
  async function act(member: Spectator, turn: number) {
    if (stopping.signal.aborted) return;
    if (turn % 3 === 1)
      return member.request('say', { text: LINES[(turn % 5) % 3]!, id: newSecret().slice(0, 32) });
    if (turn % 3 === 2) return member.request('react', { reaction: (turn % 7) % REACTIONS.length });
    bets.asked++;
    if ((await placeBet(member, openMarket(), turn)) === 'ok') bets.taken++;
  }
  void (async () => {
    for (let lap = 0; !stopping.signal.aborted; lap++) {
      const lapOver = sleep(ACT_EVERY_MS, undefined, { ref: false });
      void inTurn(members, ACT_EVERY_MS, (member, i) => act(member, i + lap));
      await lapOver;
    }
  })();
  return { bets, [Symbol.dispose]: () => stopping.abort() };
}
