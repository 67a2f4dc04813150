// The store was made by release 0.1.0, and the JSON holds what that release went on to do with it.
// Never replace either.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { databaseFile } from '../../../server/store/connections/sqlite.ts';
import { verifyRun } from '../../../shared/modes/run/verify.ts';
import { runVisitor } from '../../fixtures/run-player.ts';
import { tempFolder } from '../../fixtures/temp-folder.ts';
import { testServer } from '../../fixtures/test-server.ts';
import { ageBets, DAY, stopDateAt, wait } from './card-room.ts';

const stored = (ending: string) =>
  readFileSync(join(import.meta.dirname, `../../fixtures/stored/format-1/card-runs.${ending}`));
const { madeAt, bettor, board, runs } = JSON.parse(stored('json').toString());

function upgraded() {
  stopDateAt(madeAt);
  const folder = tempFolder();
  writeFileSync(databaseFile(folder), gunzipSync(stored('sqlite.gz')));
  return testServer({ ARENA_DATA_DIR: folder });
}

test.each(Object.keys(runs))(
  'a stored run (%s) plays out as it did, and verifies',
  async (name) => {
    const { id, cookie, commitment, choices, rounds } = runs[name];
    const player = await runVisitor((await upgraded()).url, cookie);
    for (const choice of choices) expect((await player.choose(id, choice)).status).toBe(200);
    expect((await player.view(id)).rounds).toMatchObject(rounds);

    await player.choose(id, { kind: 'retire' });
    wait(DAY);
    const record = await player.ask(`/${id}/record`);
    expect(record.rules).toBe(1);
    expect(verifyRun(record, { commitment, rounds }).ok).toBe(true);
  },
);

test('a stored card that counts units says so, and stored bets are paid', async () => {
  const server = await upgraded();
  const { url } = server;
  // As the date stands when they were placed. A day later they would be given back.
  await ageBets(server, 0);
  const { id, cookie } = runs.unfinished;
  const [player, watcher] = [await runVisitor(url, cookie), await runVisitor(url, bettor)];
  const { table } = await player.view(id);
  expect(table.map(({ text }) => text)).toContain('Every 2 s: +13 chips per ball or unit.');
  await player.reach(id, 'payout');
  expect((await watcher.ask(`/${id}`)).betting.wallet.balance).toBe(1100);
});

test("the stored day keeps its board, and deals a newcomer the day's cards", async () => {
  const { url } = await upgraded();
  const newcomer = await runVisitor(url);
  expect((await newcomer.ask('')).today.rows).toMatchObject(board);

  const id = await newcomer.start(true);
  wait(DAY);
  const [fresh, old] = await Promise.all(
    [id, runs.daily.id].map((run) => newcomer.ask(`/${run}/record`)),
  );
  expect(fresh).toMatchObject({ rules: 2, secret: old.secret, content: old.content });
});
