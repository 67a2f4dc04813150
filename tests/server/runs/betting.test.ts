import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { MatchWorkers } from '../../../server/matches/match-workers.ts';
import { auditLedger } from '../../../server/store/betting/audit.ts';
import { databaseFile, openSqlite } from '../../../server/store/connections/sqlite.ts';
import { ThreadClosed } from '../../../server/thread.ts';
import { Match } from '../../../shared/modes/match.ts';
import { CLEARED, FELL_SHORT } from '../../../shared/modes/run/terms.ts';
import { verifyRun } from '../../../shared/modes/run/verify.ts';
import { steadyBalls } from '../../fixtures/card-run.ts';
import { ageBets, cardRoom, wait } from './card-room.ts';

describe('betting on a run', () => {
  it('is for watchers, closes as the round is played, and pays through the ledger', async () => {
    const { server, ann, bob, cat } = await cardRoom();
    const id = await ann.start();
    const bettingOf = async (visitor) => (await visitor.ask(`/${id}`)).betting;

    expect((await ann.bet(id, 1, 1, 10)).error).toMatch(/your own run/);
    expect((await bob.bet(id, 2, 0, 10)).error).toMatch(/closed/);
    expect((await bob.bet(id, 1, 0, 1001)).error).toMatch(/that many coins/);
    await bob.bet(id, 1, 0, 100);
    await server.restart();
    expect((await cat.bet(id, 1, 1, 300)).betting.market.pools).toEqual([100, 300]);

    await ann.reach(id, 'play');
    expect((await cat.bet(id, 1, 0, 300)).error).toMatch(/closed/);
    expect(await bettingOf(bob)).toMatchObject({ wallet: { balance: 900 }, settled: [] });
    await ann.reach(id, 'shop');
    expect(await bettingOf(bob)).toMatchObject({
      wallet: { balance: 1300 },
      settled: [{ match: `${id}-1`, paid: 400, verdict: 'won' }],
    });
    expect(await (await fetch(`${server.url}api/matches`)).json()).toMatchObject({ matches: [] });
    expect((await (await fetch(`${server.url}api/rooms`)).json()).rooms.length).toBe(1);

    await cat.bet(id, 2, 1, 200);
    await ann.choose(id, { kind: 'retire' });
    expect(await bettingOf(cat)).toMatchObject({
      wallet: { balance: 700, bets: [] },
      settled: [{ match: `${id}-2`, paid: 200, verdict: 'refunded' }, { verdict: 'lost' }],
    });
    await using db = openSqlite(databaseFile(server.dataDir));
    expect(await auditLedger(db)).toMatchObject({ ok: true, coins: 2000 });
  });

  it('gives back a stake whose round has not begun after a day', async () => {
    const { server, ann, bob, cat } = await cardRoom();
    const [left, other] = [await ann.start(), await cat.start()];
    await bob.bet(left, 1, 0, 1000);
    await cat.bet(left, 1, 1, 300);
    const wallet = async () => (await bob.ask(`/${other}`)).betting.wallet;
    await ageBets(server, 23);
    expect(await wallet()).toMatchObject({ balance: 0 });
    await ageBets(server, 25);
    expect(await wallet()).toMatchObject({ balance: 1000, bets: [] });

    // Cat has not looked since, and is no more bound by her bet than Bob was.
    await bob.bet(left, 1, 0, 50);
    await ann.reach(left, 'play');
    expect((await cat.ask(`/${left}`)).betting.wallet).toMatchObject({ balance: 1000, bets: [] });
    expect(await wallet()).toMatchObject({ balance: 950 });
  });

  it('refunds a round that cannot be played, and lets its player start again', async () => {
    const { ann, bob } = await cardRoom();
    const id = await ann.start();
    await bob.bet(id, 1, 0, 100);
    const fault = vi.spyOn(Match.prototype, 'step').mockImplementation(() => {
      throw new Error('A fault in the sim');
    });
    onTestFinished(() => fault.mockRestore());

    expect(await ann.reach(id, 'over')).toMatchObject({ calledOff: true, rounds: [] });
    expect((await bob.ask(`/${id}`)).betting).toMatchObject({
      wallet: { balance: 1000, bets: [] },
      settled: [{ match: `${id}-1`, paid: 100, verdict: 'refunded' }],
    });
    const { commitment } = await ann.ask(`/${id}`);
    const record = await ann.ask(`/${id}/record`);
    expect(verifyRun(record, { commitment, rounds: [] }).ok).toBe(true);
    // A server cannot use this to void a round whose result it dislikes.
    fault.mockRestore();
    expect(verifyRun(record, { commitment, rounds: [] }).reason).toMatch(/can be played/);
    expect(await ann.start()).not.toBe(id);
  });

  it('does not call off a round because the server was stopping', async () => {
    const { ann } = await cardRoom();
    const id = await ann.start();
    const { version } = await ann.reach(id, 'place');
    const stopping = vi
      .spyOn(MatchWorkers.prototype, 'play')
      .mockRejectedValueOnce(new ThreadClosed());
    onTestFinished(() => stopping.mockRestore());
    await ann.choose(id, { kind: 'place', key: (await ann.view(id)).hand[0].key, at: 'top' });
    expect((await ann.choose(id, { kind: 'play' })).status).toBe(503);
    expect(await ann.view(id)).toMatchObject({ phase: 'play', version: version + 2 });
  });

  it('gives no sign of a result, anywhere, until the round ends', async () => {
    const { server, ann, bob, cat } = await cardRoom();
    const [id, elsewhere] = [await ann.start(), await cat.start()];
    await bob.bet(id, 1, FELL_SHORT, 1000);
    await cat.bet(id, 1, CLEARED, 100);
    const walletOn = async (run: string) => (await bob.ask(`/${run}`)).betting.wallet;
    const paths = ['runs', 'matches', `matches/${id}-1`, `matches/${id}-1/replay`].concat(
      ['history', 'history.csv', 'leaderboard'].map((part) => `rooms/~runs/${part}`),
    );
    const read = async (path: string) =>
      (await fetch(`${server.url}api/${path}`, { headers: { cookie: bob.cookie } })).text();
    const allThatBobSees = async () => ({
      wallets: [await walletOn(id), await walletOn(elsewhere)],
      pages: await Promise.all(paths.map(read)),
    });

    const before = await allThatBobSees();
    await ann.reach(id, 'play');
    wait(20);
    expect(await allThatBobSees()).toEqual(before);
    expect((await bob.bet(elsewhere, 1, CLEARED, 1)).error).toMatch(/that many coins/);

    // Nobody finishes the round or looks at its run again, and it is paid all the same.
    wait(5);
    expect(await walletOn(elsewhere)).toMatchObject({ balance: 100, bets: [] });
  });

  it.each([
    ['stands when this one is cleared', 1000, { balance: 900, bets: [{ stake: 100 }] }],
    ['is refunded when this one is missed', 1, { balance: 1000, bets: [] }],
  ])('opens on the next round as this one starts, and %s', async (_, chips, wallet) => {
    const { ann, bob } = await cardRoom({}, steadyBalls(chips));
    const id = await ann.start();
    await ann.reach(id, 'place');
    await ann.choose(id, { kind: 'place', key: (await ann.view(id)).hand[0].key, at: 'top' });
    await ann.choose(id, { kind: 'play' });
    expect((await bob.bet(id, 2, CLEARED, 100)).betting.market.pools).toEqual([100, 0]);
    await ann.choose(id, { kind: 'finish' });
    expect((await bob.ask(`/${id}`)).betting.wallet).toMatchObject(wallet);
  });
});
