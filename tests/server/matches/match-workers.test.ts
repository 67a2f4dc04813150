import { expect, onTestFinished, test } from 'vitest';
import takeTurn from '../../../server/matches/worker.ts';
import { matchThread, MatchWorkers } from '../../../server/matches/match-workers.ts';
import { playMatch } from '../../../shared/modes/match.ts';
import { readReplay } from '../../../shared/replay/replay-file.ts';
import { verifyReplay } from '../../../shared/replay/verify.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { houseSpec } from '../../fixtures/matches.ts';
import { memoryStore } from '../../fixtures/memory-store.ts';
import { quickDuel, quickDuels, riggedDuel } from '../../fixtures/quick-duels.ts';
import { betsIn } from '../../fixtures/stored-bets.ts';
import { swarmSpec } from '../../fixtures/swarm.ts';
import { holdTimeFor } from '../../fixtures/test-clock.ts';
import { testRoom } from '../../fixtures/test-room.ts';

const SMALL_HEAP_MB = 48;

function realWorkers(heapMb?: number) {
  const plans = [];
  const workers = new MatchWorkers(() => {
    const thread = matchThread(heapMb);
    onTestFinished(() => thread[Symbol.asyncDispose]());
    function run(task) {
      if (task.plan) plans.push(task.plan);
      return holdTimeFor(thread.run(task));
    }
    return { run };
  });
  return { workers, plans };
}

test('a thread gives the very fight that the sim does, and a short one overtakes a long one', async () => {
  const { workers } = realWorkers();
  const finished = [];
  const specs = { long: houseSpec('sandbox', [], { balls: 64, seconds: 60 }), short: quickDuel() };
  await Promise.all(
    Object.entries(specs).map(async ([name, spec]) => {
      const { replay } = await workers.play({ spec, seed: name });
      finished.push(name);
      expect(verifyReplay(readReplay(replay)).ok).toBe(true);
    }),
  );
  expect(finished).toEqual(['short', 'long']);
});

test('a match whose thread was lost goes on from where it was, with the inputs that it had', async () => {
  let turns = 0;
  const forgetful = () => ({
    async run(task) {
      if (++turns % 7 === 0) takeTurn({ forget: task.key });
      return takeTurn(task);
    },
  });
  const plan = { spec: houseSpec('rally', []), seed: 'lost' };
  const match = new MatchWorkers(forgetful).start(plan, { steered: true });
  const live = new Playhead();
  const inputs = [];
  for (let played; !played;) {
    const aim = [match.tick, 0, (match.tick % 300) - 150];
    const progress = await match.advance(match.tick + 100, [aim]);
    inputs.push(aim);
    for (const { bytes } of progress.batches) live.append(bytes);
    ({ played } = progress);
  }
  expect(turns).toBeGreaterThan(14);
  expect(live.frames).toEqual(
    Playhead.of(playMatch(plan.spec, plan.seed, { inputs }).track.whole()).frames,
  );
});

test('a match that kills its worker is refunded once and not tried again, and the next is fought', async () => {
  const { store, db, audit } = await memoryStore();
  const { workers: matches, plans } = realWorkers(SMALL_HEAP_MB);
  const unbounded = { ...swarmSpec(64), edition: undefined };
  const programme = quickDuels([unbounded, riggedDuel(1), riggedDuel(1), riggedDuel(1)]);
  const room = await testRoom(store, programme, { matches });
  const { id } = room.view().next;
  await room.bet('ann', 1, 100);
  await room.reach('payout');
  await room.close();
  await testRoom(store, programme, { matches });

  expect(room.whispered.flatMap(({ payouts = [] }) => payouts)).toMatchObject([
    { match: id, verdict: 'refunded' },
  ]);
  expect(await betsIn(db)).toMatchObject([{ stake: 100, paid: 100 }]);
  expect(plans.filter((plan) => plan.id === id)).toHaveLength(1);
  expect(room.view().recent).toMatchObject([{ winner: 1 }]);
  expect((await audit()).problems).toEqual([]);
});
