import { writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { databaseFile, openSqlite } from '../../../server/store/connections/sqlite.ts';
import { HIGHEST_SCORE } from '../../../shared/engine/score.ts';
import { LAST_ROUND, luckUpTo } from '../../../shared/modes/run/luck.ts';
import { BOARD_PLACES } from '../../../shared/modes/run/pages.ts';
import { seedFor } from '../../../shared/modes/run/state.ts';
import { targetOf } from '../../../shared/modes/run/terms.ts';
import { verifyRun } from '../../../shared/modes/run/verify.ts';
import { readReplay } from '../../../shared/replay/replay-file.ts';
import { steadyBalls } from '../../fixtures/card-run.ts';
import { runVisitor } from '../../fixtures/run-player.ts';
import { cardRoom, DAY, wait } from './card-room.ts';

/** Balls whose score shows every difference in how they fly. */
const SPEED_BALLS = steadyBalls('1000 + speed * 1000000');

describe('the daily run', () => {
  it('deals everyone the same, once, and opens to others when its day is over', async () => {
    const { server, pack, ann, bob } = await cardRoom();
    const anns = await ann.start(true);
    writeFileSync(pack, steadyBalls(7));
    const bobs = await bob.start(true);
    for (const phase of ['place', 'shop']) {
      const [hers, his] = [await ann.reach(anns, phase), await bob.reach(bobs, phase)];
      expect({ ...his, rounds: [] }).toEqual({ ...hers, rounds: [] });
    }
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

  it('counts a round that was left in play, though its player comes back only the next day', async () => {
    const { ann } = await cardRoom();
    const id = await ann.start(true);
    await ann.reach(id, 'play');
    wait(DAY);
    expect((await ann.ask('')).yesterday.rows).toMatchObject([{ cleared: 1, run: id }]);
  });

  it("stays in its player's list, as their open run does, behind any number of later ones", async () => {
    const { ann } = await cardRoom();
    const open = await ann.start();
    const dailies = [];
    for (let day = 0; day < 11; day++) {
      wait(DAY);
      dailies.push(await ann.start(true));
    }
    const listed = async () => (await ann.ask('')).runs.map(({ id }) => id);
    expect(await listed()).toEqual([...dailies.slice(2).toReversed(), open]);
    for (let run = 0; run < 11; run++) {
      wait(1);
      await ann.choose(await ann.start(), { kind: 'retire' });
    }
    expect((await listed()).slice(-2)).toEqual(dailies.slice(-2).toReversed());
  });

  it('gives copies of one run scores of their own, and few places on the board', async () => {
    const { server } = await cardRoom({}, SPEED_BALLS);
    const scores = [];
    for (let copy = 0; copy < 8; copy++) {
      const guest = await runVisitor(server.url);
      scores.push((await guest.reach(await guest.start(true), 'payout')).rounds[0].score);
    }
    expect(new Set(scores).size).toBe(8);

    const other = await runVisitor(server.url);
    const id = await other.start(true);
    await other.choose(id, { kind: 'draft', offer: 1 });
    await other.reach(id, 'payout');
    const { rows } = (await other.ask('')).today;
    expect(rows.filter(({ own }) => own)).toHaveLength(1);
    expect(rows.filter(({ own }) => !own).map(({ score }) => score)).toEqual(
      scores.toSorted((a, b) => b - a).slice(0, BOARD_PLACES.draft),
    );
  });

  it('leaves room on the board for other networks, however one varies its drafts', async () => {
    const { server } = await cardRoom({ ARENA_TRUST_PROXY: '1' });
    await using db = openSqlite(databaseFile(server.dataDir));
    async function enter(address: string, score: number) {
      const guest = await runVisitor(server.url, undefined, { 'x-forwarded-for': address });
      const id = await guest.start(true);
      await db.updateTable('runs').set({ score, draft: id }).where('id', '=', id).execute();
      return guest;
    }
    for (let i = 1; i <= 25; i++) await enter(`2001:db8::${i}`, 100 + i);
    const { rows } = (await (await enter('192.0.2.1', 1)).ask('')).today;
    const best = Array.from({ length: BOARD_PLACES.network }, (_, i) => 125 - i);
    expect(rows.map(({ score }) => score)).toEqual([...best, 1]);
  });

  it('verifies though it was left unfinished, and tells no luck that is still to come', async () => {
    const { ann, bob } = await cardRoom({}, SPEED_BALLS);
    const [id, bobs] = [await ann.start(true), await bob.start(true)];
    const { commitment } = await ann.ask(`/${id}`);
    const { rounds } = await ann.reach(id, 'shop');
    await bob.reach(bobs, 'shop');
    wait(DAY);

    const record = await bob.ask(`/${id}/record`);
    expect(record).toMatchObject({ rules: 3, luck: { round: 1 } });
    expect(verifyRun(record, { commitment, rounds }).ok).toBe(true);
    for (const luck of [(await bob.ask(`/${bobs}/record`)).luck, undefined]) {
      expect(verifyRun({ ...record, luck }, { commitment, rounds }).reason).toMatch(/committed/);
    }

    const later = await ann.reach(id, 'payout');
    const { seed } = readReplay((await bob.ask(`/${id}/rounds/2/replay`)).bytes);
    const whole = await bob.ask(`/${id}/record`);
    const seedFrom = (secret: string) => seedFor({ secret }, 'round 2');
    expect(seedFrom(whole.luck.key)).toBe(seed);
    expect([record.secret, record.luck.key].map(seedFrom)).not.toContain(seed);
    expect(luckUpTo(whole.luck, 1)).toEqual(record.luck);
    expect(verifyRun(whole, { commitment, rounds: later.rounds }).ok).toBe(true);
    expect(
      verifyRun({ ...whole, luck: record.luck }, { commitment, rounds: later.rounds }).reason,
    ).toMatch(/round 2 has not been told/);
  });

  it('has luck for every round that can be reached', () => {
    expect(targetOf(LAST_ROUND)).toBeGreaterThan(HIGHEST_SCORE);
  });
});
