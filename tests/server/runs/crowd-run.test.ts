import { expect, it } from 'vitest';
import { parsePack } from '../../../shared/content/pack-file.ts';
import { withPack } from '../../../shared/engine/rules/catalog.ts';
import { Random } from '../../../shared/math/random.ts';
import { crowdRun, newCrowdRun } from '../../../shared/modes/run/series.ts';
import { readReplay } from '../../../shared/replay/replay-file.ts';
import { verifyReplay } from '../../../shared/replay/verify.ts';
import { builtInCards, steadyBalls } from '../../fixtures/card-run.ts';
import { memoryStore } from '../../fixtures/memory-store.ts';
import { newSeries } from '../../fixtures/series.ts';
import { testRoom } from '../../fixtures/test-room.ts';

it('asks only what can be done, and ends after eight rounds, however the room votes', async () => {
  for (const seed of ['a', 'b']) {
    const dice = new Random(seed);
    let progress = { state: newCrowdRun(builtInCards, seed), end: undefined };
    while (!progress.end) {
      const { state } = progress;
      const question = crowdRun.question(state);
      const earnings = [{ chips: state.run.terms.target, mult: 0, xmult: 1, gold: 0 }];
      expect(
        question?.options.length ?? (await crowdRun.fixture(state)).spec.table.length + 1,
      ).toBeGreaterThan(1);
      progress = question
        ? { state: crowdRun.choose(state, dice.below(question.options.length)) }
        : crowdRun.after(state, { earnings, seconds: 10, hash: '' });
    }
    expect(progress.state.run.rounds.length).toBe(8);
  }
});

it('is drafted by vote, takes bets, resumes after a restart, and keeps its secret', async () => {
  const { store, audit } = await memoryStore();
  const secret = 'the secret of the crowd';
  const cards = withPack(builtInCards, parsePack(steadyBalls(1000), 'steady.json'));
  const programme = async () => newSeries('run', newCrowdRun(cards, secret));
  const arena = await testRoom(store, programme);

  const { id, options } = arena.view().ballot;
  expect(arena.polls.vote('ann', id, 2)).toBe('ok');
  await arena.clock.runUntil(() => arena.view().next);
  const match = arena.view().next.id;
  expect(arena.view().markets).toMatchObject([{ pools: [0, 0], swayed: true }]);
  await arena.bet('ann', 0, 100);
  await arena.bet('bob', 1, 50);
  await arena.reach('payout');
  expect(arena.whispered.findLast(({ guest }) => guest === 'ann').wallet.balance).toBe(1050);

  const replay = readReplay(await store.replayOf(match));
  expect(verifyReplay(replay).ok).toBe(true);
  expect(arena.view().series[0].board.deck.map(({ name }) => name)).toContain(options[2].name);
  expect(JSON.stringify([arena.heard, replay.spec])).not.toContain(secret);

  await arena.close();
  const again = await testRoom(store, programme);
  expect(again.view().ballot.title).toMatch(/^Shop with \$\d+\. Round 2/);
  expect(await audit()).toMatchObject({ ok: true });
});

it('can be staged from a playlist entry', async () => {
  const { store } = await memoryStore();
  const arena = await testRoom(store);
  await arena.scheduler.stage({ mode: 'run' });
  await arena.clock.runUntil(() => arena.view().ballot);
  expect(arena.view().ballot.title).toBe('Card run draft, 1 of 5');
});
