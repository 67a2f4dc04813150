import { expect, test } from 'vitest';
import { auditLedger } from '../../server/store/betting/audit.ts';
import { storeThrough } from '../../server/store/calls.ts';
import { openStore } from '../../server/store/open-store.ts';
import { provesBet } from '../../shared/betting/merkle.ts';
import { answerFrom, connectionOfServer } from '../fixtures/memory-store.ts';
import { plainMatch, slipOn, wonByFirst } from '../fixtures/plain-match.ts';
import { newDatabase } from '../fixtures/postgres.ts';

const guests = Array.from({ length: 12 }, (_, i) => `guest${i}`);

/** Three connections, which is all that PostgreSQL knows of three processes. */
async function threeServers() {
  const url = await newDatabase('migrated');
  const connections = [0, 1, 2].map(() => connectionOfServer(url));
  const answers = connections.map(({ transactions }) => answerFrom(transactions));
  const stores = answers.map(storeThrough);
  await Promise.all(stores.map((store) => store.openRoom({ id: 'main', name: 'Main' })));
  await Promise.all(guests.map((id) => stores[0].admitGuest({ id, name: id, secret: id })));
  const fenced = (i, lease) => storeThrough((call) => answers[i]({ ...call, lease }));
  return { stores, fenced, audit: () => auditLedger(connections[0].db) };
}

test('coins that are staked through three servers at once are spent once', async () => {
  const { stores, audit } = await threeServers();
  await Promise.all(stores.map((store, i) => store.announceMatch(plainMatch(`m${i}`))));
  for (const guest of guests) {
    const receipts = await Promise.all(
      stores.map((store, i) => store.takeSlip(slipOn(`m${i}`, guest, 600))),
    );
    expect(receipts.flatMap(({ refusal }) => refusal ?? [])).toEqual(['oversized', 'oversized']);
  }
  expect(await audit()).toEqual({ ok: true, wallets: 12, coins: 12_000, problems: [] });
});

test('a bet that races the lock is in the root or refused, and one server alone pays', async () => {
  const { stores, audit } = await threeServers();
  for (const id of ['a', 'b', 'c', 'd']) {
    await stores[0].announceMatch(plainMatch(id));
    const betting = guests.map((guest, i) => stores[1 + (i % 2)].takeSlip(slipOn(id, guest, 10)));
    const root = await stores[0].lockMatch({ room: 'main', id: id });
    const taken = (await Promise.all(betting)).filter(({ refusal }) => !refusal);
    const proofs = await Promise.all(
      guests.map((guest) => stores[0].proveBets({ match: id, guest })),
    );
    const proven = proofs.flatMap((each) => each.proofs);
    expect(proven.map((proof) => provesBet(proof, root))).toEqual(taken.map(() => true));

    const statements = await Promise.all([
      stores[0].finishMatch(wonByFirst(id)),
      stores[1].finishMatch(wonByFirst(id)),
      stores[2].cancelMatch({ room: 'main', id: id }),
    ]);
    expect(statements.flat()).toHaveLength(taken.length);
  }
  expect(await audit()).toMatchObject({ ok: true });
});

test('a room has one holder, and the one before can write nothing', async () => {
  const { stores, fenced } = await threeServers();
  const [store] = stores;
  const takeAll = (holders) =>
    Promise.all(holders.map((i) => stores[i].takeLease({ room: 'main', holder: `p${i}` })));
  await Promise.all(stores.map((each, i) => each.heartbeat(`p${i}`)));
  const [first] = await takeAll([0]);
  await fenced(0, first).announceMatch(plainMatch('one'));
  expect(await takeAll([1, 2])).toEqual([undefined, undefined]);

  await store.heartbeat('p0');
  await store.evict({ id: 'p0', beats: 1 });
  expect(await takeAll([1])).toEqual([undefined]);
  await store.evict({ id: 'p0', beats: 2 });
  expect(await takeAll([0])).toEqual([undefined]);
  expect((await takeAll([1, 2])).filter(Boolean)).toEqual([{ room: 'main', epoch: 2 }]);

  const late = fenced(0, first).takeSlip(slipOn('one', guests[0], 10));
  await expect(late).rejects.toThrow('passed to another process');
  expect(await store.walletOf({ room: 'main', guest: guests[0] })).toMatchObject({ bets: [] });
});

test('a second server on one database is refused, unless both are of a cluster', async () => {
  const place = { dataDir: '', databaseUrl: await newDatabase() };
  const both = await Promise.all([0, 1].map(() => openStore(place, { clustered: true })));
  await expect(openStore(place)).rejects.toThrow('another server is using it');
  for (const store of both) await store[Symbol.asyncDispose]();
  await using alone = await openStore(place);
  expect(await alone.listRooms(undefined)).toEqual([]);
});

test('a database that is not there is named, and its password is not', async () => {
  const url = new URL(`${await newDatabase()}_missing`);
  url.password = 'hunter2';
  const { message } = await openStore({ dataDir: '', databaseUrl: url.href }).catch((e) => e);
  expect(message).toMatch(/^Cannot use PostgreSQL at 127.*does not exist\.$/);
  expect(message).not.toContain('hunter2');
});

test("a write that is held up in one room keeps neither another room's bets nor any read waiting", async () => {
  const databaseUrl = await newDatabase('migrated');
  await using store = await openStore({ dataDir: '', databaseUrl });
  for (const room of ['main', 'side'])
    await store.announceMatch(
      plainMatch(room, (await store.openRoom({ id: room, name: room })).id),
    );
  const [holding, released] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
  const held = connectionOfServer(databaseUrl).transactions.write(
    ['main'],
    () => (holding.resolve(), released.promise),
  );
  await holding.promise;

  let waiting = true;
  const slow = store.takeSlip(slipOn('main', 'ann', 10)).then(() => (waiting = false));
  expect(await store.takeSlip({ ...slipOn('side', 'ann', 20), room: 'side' })).toMatchObject({
    wallet: { balance: 980 },
  });
  expect(await store.walletOf({ room: 'main', guest: 'ann' })).toMatchObject({ balance: 1000 });
  expect(waiting).toBe(true);
  released.resolve();
  await Promise.all([held, slow]);
  expect(await store.walletOf({ room: 'main', guest: 'ann' })).toMatchObject({ balance: 990 });
});
