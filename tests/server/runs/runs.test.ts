import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { RoundPlayer } from '../../../server/runs/round-player.ts';
import { auditLedger } from '../../../server/store/audit.ts';
import { databaseFile, openSqlite } from '../../../server/store/sqlite.ts';
import { readReplay } from '../../../shared/replay/replay-file.ts';
import { verifyReplay } from '../../../shared/replay/verify.ts';
import { verifyRun } from '../../../shared/run/verify.ts';
import { Match } from '../../../shared/sim/match.ts';
import { toTicks } from '../../../shared/track/ticks.ts';
import { steadyBalls } from '../../fixtures/card-run.ts';
import { runVisitor } from '../../fixtures/run-player.ts';
import { testServer } from '../../fixtures/test-server.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: new Date('2031-03-04T12:00Z') }));
afterEach(() => void vi.useRealTimers());
const wait = (seconds: number) => vi.setSystemTime(Date.now() + seconds * 1000);
const DAY = 24 * 60 * 60;

/** Every ball scores 1,000 a second, so the first rounds are cleared at 1 s. */
async function cardRoom() {
  const server = await testServer();
  const pack = join(server.dataDir, 'packs', 'steady.json');
  mkdirSync(join(pack, '..'), { recursive: true });
  writeFileSync(pack, steadyBalls(1000));
  const [ann, bob, cat] = await Promise.all([1, 2, 3].map(() => runVisitor(server.url)));
  return { server, pack, ann, bob, cat };
}

describe('a run on the server', () => {
  it('resumes on another device and after a restart, with the cards that it began with', async () => {
    const { server, pack, ann, bob } = await cardRoom();
    const id = await ann.start();
    const view = await ann.reach(id, 'place');
    writeFileSync(pack, steadyBalls(7));
    await server.restart();

    const phone = await runVisitor(server.url, ann.cookie);
    expect(await phone.start()).toBe(id);
    expect(await phone.view(id)).toEqual(view);
    expect((await phone.reach(id, 'payout')).rounds[0].lines[0].chips).toBe(20_000);
    expect((await bob.view(await bob.start())).offers[0].text).toContain('+7 chips');
  });

  it('refuses forged, stale, repeated and unaffordable moves, and changes nothing', async () => {
    const { ann, bob } = await cardRoom();
    const id = await ann.start();
    await ann.reach(id, 'shop');
    let view = await ann.view(id);
    while (view.gold >= view.shop.reroll) ({ view } = await ann.choose(id, { kind: 'reroll' }));
    const { version } = view;
    const leave = { version, choice: { kind: 'leave' } };

    for (const [visitor, move, status, reason] of [
      [bob, leave, 403, /not your run/],
      [ann, { ...leave, version: version - 1 }, 409, /moved on/],
      [ann, { version, choice: { kind: 'reroll' } }, 409, /gold/],
      [ann, { version, choice: { kind: 'buy', offer: 9 } }, 409, /not on offer/],
      [ann, { version, choice: { kind: 'finish' } }, 409, /cannot be done now/],
      [
        ann,
        { version, choice: { kind: 'leave', gold: 99 } },
        400,
        /^choice: Unrecognized key: "gold"/,
      ],
      [ann, { version, choice: { kind: 'call-off' } }, 400, /^choice.kind: Invalid/],
      [ann, 'leave', 400, /expected object/],
    ]) {
      expect(await visitor.ask(`/${id}/moves`, move)).toMatchObject({
        status,
        error: expect.stringMatching(reason),
      });
    }
    expect(await ann.view(id)).toEqual(view);

    const twice = await Promise.all([1, 2].map(() => ann.ask(`/${id}/moves`, leave)));
    expect(twice.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
    expect((await ann.view(id)).version).toBe(version + 1);
  });

  it('plays a round on without its player, and never rolls it again', async () => {
    const { server, ann } = await cardRoom();
    const id = await ann.start();
    await ann.reach(id, 'play');
    const { bytes: track } = await ann.ask(`/${id}/rounds/1/track`);
    for (const choice of [{ kind: 'retire' }, { kind: 'lift', key: 0 }, { kind: 'play' }]) {
      expect((await ann.choose(id, choice)).status).toBe(409);
    }
    await server.restart();
    wait(6);
    expect(await ann.ask(`/${id}`)).toMatchObject({ showSeconds: 5, view: { phase: 'play' } });
    wait(60);
    expect(await ann.view(id)).toMatchObject({ phase: 'payout', rounds: [{ seconds: 20 }] });
    expect((await ann.ask(`/${id}/rounds/1/track`)).bytes.equals(track)).toBe(true);
  });

  it('cashes out only past the target, and not in the past', async () => {
    const { ann } = await cardRoom();
    const id = await ann.start();
    await ann.reach(id, 'play');
    expect((await ann.choose(id, { kind: 'finish', tick: 0 })).error).toMatch(/past the target/);
    wait(11.5);
    const { view } = await ann.choose(id, { kind: 'finish', tick: toTicks(2) });
    expect(view.rounds[0].seconds).toBeCloseTo(7.5, 1);
    expect(view.rounds[0].pay.slice(0, 3).map(({ gold }) => gold)).toEqual([10, 6, 0]);
  });

  it('does not play the round again for each of several cash-outs that come together', async () => {
    const { ann } = await cardRoom();
    const id = await ann.start();
    const { version } = await ann.reach(id, 'play');
    const plays = vi.spyOn(RoundPlayer.prototype, 'play');
    onTestFinished(() => plays.mockRestore());
    const cashOut = (seconds: number) =>
      ann.ask(`/${id}/moves`, { version, choice: { kind: 'finish', tick: toTicks(seconds) } });
    const answers = await Promise.all([15, 15, 15, 15].map(cashOut));
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(1);
    expect(plays.mock.calls.length).toBeLessThan(answers.length);
  });

  it('tells no secret or seed until it is over, and then verifies round by round', async () => {
    const { server, ann, bob } = await cardRoom();
    const id = await ann.start();
    await ann.reach(id, 'play');
    await ann.choose(id, { kind: 'finish', tick: toTicks(3) });
    await ann.reach(id, 'place');
    await ann.reach(id, 'payout');
    for (const visitor of [ann, bob]) {
      for (const path of ['', `/${id}`, `/${id}/rounds/1/track`])
        expect((await visitor.ask(path)).status).toBe(200);
      for (const path of ['record', 'rounds/1/replay'])
        expect((await visitor.ask(`/${id}/${path}`)).status).toBe(403);
    }
    const told = Buffer.concat([...ann.heard, ...bob.heard]);

    const { commitment, view } = await ann.choose(id, { kind: 'retire' });
    const record = await bob.ask(`/${id}/record`);
    expect(verifyRun(record, { commitment, rounds: view.rounds }).ok).toBe(true);
    expect(told.includes(record.secret)).toBe(false);
    for (const { round, hash } of view.rounds) {
      const replay = readReplay((await bob.ask(`/${id}/rounds/${round}/replay`)).bytes);
      expect([verifyReplay(replay).ok, replay.result.hash, told.includes(replay.seed)]).toEqual([
        true,
        hash,
        false,
      ]);
    }
    expect((await bob.ask(`/${id}/rounds/x/replay`)).status).toBe(404);
    expect((await fetch(`${server.url}api/runs/nothing`)).status).toBe(404);
    expect(await ann.start()).not.toBe(id);
  });
});

describe('the daily run', () => {
  it('deals everyone the same, once, and opens to others when its day is over', async () => {
    const { server, pack, ann, bob } = await cardRoom();
    const anns = await ann.start(true);
    writeFileSync(pack, steadyBalls(7));
    const bobs = await bob.start(true);
    expect(await bob.reach(bobs, 'shop')).toEqual(await ann.reach(anns, 'shop'));
    await ann.reach(anns, 'payout');
    await ann.choose(anns, { kind: 'retire' });
    expect(await ann.start(true)).toBe(anns);

    await using db = openSqlite(databaseFile(server.dataDir));
    await db.updateTable('guests').set({ name: 'Big shit' }).execute();
    const rows = (await bob.ask('')).today.rows;
    expect(rows[0].player).toBe('Big ****');
    expect(rows.map(({ cleared, own, run }) => [cleared, own, run])).toEqual([
      [2, false, undefined],
      [1, true, undefined],
    ]);
    expect((await bob.ask(`/${anns}`)).status).toBe(403);
    expect((await bob.ask(`/${anns}/rounds/1/track`)).status).toBe(403);
    expect((await ann.ask(`/${anns}/record`)).error).toMatch(/until the day is over/);

    wait(DAY);
    // With the deal now known, whatever more is played does not count.
    await bob.reach(bobs, 'payout');
    const { today, yesterday } = await bob.ask('');
    expect(today).toEqual({ day: '2031-03-05', rows: [] });
    expect(yesterday.rows.map(({ cleared, run }) => [cleared, run])).toEqual([
      [2, anns],
      [1, bobs],
    ]);
    expect((await bob.ask(`/${anns}/record`)).status).toBe(200);
    expect(await ann.start(true)).not.toBe(anns);
  });
});

describe('betting on a run', () => {
  it('is for watchers, closes as the round is played, and pays through the ledger', async () => {
    const { server, ann, bob, cat } = await cardRoom();
    const id = await ann.start();
    let slips = 0;
    const bet = (visitor, round, outcome, stake) =>
      visitor.ask(`/${id}/bets`, {
        id: `s${slips++}`,
        market: `${id}-${round}.winner`,
        bet: { outcome, stake, nonce: 'n' },
      });
    const bettingOf = async (visitor) => (await visitor.ask(`/${id}`)).betting;

    expect((await bet(ann, 1, 1, 10)).error).toMatch(/your own run/);
    expect((await bet(bob, 2, 0, 10)).error).toMatch(/closed/);
    expect((await bet(bob, 1, 0, 1001)).error).toMatch(/that many coins/);
    await bet(bob, 1, 0, 100);
    await server.restart();
    expect((await bet(cat, 1, 1, 300)).betting.market.pools).toEqual([100, 300]);

    await ann.reach(id, 'play');
    expect((await bet(cat, 1, 0, 300)).error).toMatch(/closed/);
    expect(await bettingOf(bob)).toEqual({ wallet: expect.objectContaining({ balance: 900 }) });
    await ann.reach(id, 'shop');
    expect(await bettingOf(bob)).toMatchObject({
      wallet: { balance: 1300 },
      settled: { round: 1, paid: 400 },
    });
    expect(await (await fetch(`${server.url}api/matches`)).json()).toMatchObject({ matches: [] });
    expect((await (await fetch(`${server.url}api/rooms`)).json()).rooms.length).toBe(1);

    await bet(cat, 2, 1, 200);
    await ann.choose(id, { kind: 'retire' });
    expect(await bettingOf(cat)).toMatchObject({
      wallet: { balance: 700, bets: [] },
      settled: { round: 2, paid: 200 },
    });
    await using db = openSqlite(databaseFile(server.dataDir));
    expect(await auditLedger(db)).toMatchObject({ ok: true, coins: 2000 });
  });

  it('refunds a round that cannot be played, and lets its player start again', async () => {
    const { ann, bob } = await cardRoom();
    const id = await ann.start();
    const bet = { outcome: 0, stake: 100, nonce: 'n' };
    await bob.ask(`/${id}/bets`, { id: 'a', market: `${id}-1.winner`, bet });
    const fault = vi.spyOn(Match.prototype, 'step').mockImplementation(() => {
      throw new Error('A fault in the sim');
    });
    onTestFinished(() => fault.mockRestore());

    expect(await ann.reach(id, 'over')).toMatchObject({ calledOff: true, rounds: [] });
    expect((await bob.ask(`/${id}`)).betting).toMatchObject({
      wallet: { balance: 1000, bets: [] },
      settled: { round: 1, paid: 100 },
    });
    const { commitment } = await ann.ask(`/${id}`);
    const record = await ann.ask(`/${id}/record`);
    expect(verifyRun(record, { commitment, rounds: [] }).ok).toBe(true);
    // A server cannot use this to void a round whose result it dislikes.
    fault.mockRestore();
    expect(verifyRun(record, { commitment, rounds: [] }).reason).toMatch(/can be played/);
    expect(await ann.start()).not.toBe(id);
  });
});
