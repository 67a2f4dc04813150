import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { readSnapshot } from '../../server/store/connections/place.ts';
import { Random } from '../../shared/math/random.ts';
import { bettingLoad, expectRecovered, matchesIn } from '../fixtures/betting-load.ts';
import { gaugeOf, startCluster } from '../fixtures/cluster.ts';
import { PATIENTLY, viewer } from '../fixtures/viewer.ts';

const KILLS = Number(process.env.KILLS ?? 2);
const ROUND_MS = 2000;
const UNHURRIED = { ...PATIENTLY, interval: 100 };

test(
  "another process takes a dead or frozen owner's room, and settles its round",
  { timeout: 120_000 + KILLS * 60_000 },
  async () => {
    const random = new Random(process.env.SEED ?? 'takeover');
    const cluster = await startCluster();
    const { place } = cluster;
    const load = await bettingLoad(cluster.url);

    for (let kill = 1; kill <= KILLS; kill++) {
      const [owner, heir] = await cluster.roles();
      const onOwner = await viewer(owner.url);
      const epoch = await cluster.epoch();
      await load.expectMore('acknowledged');
      await setTimeout(random.next() * ROUND_MS);

      const frozen = kill % 2 === 1;
      if (frozen) process.kill(owner.pid, 'SIGSTOP');
      else await owner.stop('SIGKILL');
      try {
        // By now any commit that it had already sent has landed, and the heir has touched nothing.
        await expect.poll(() => committing(place), UNHURRIED).toBe(0);
        const left = await matchesIn(place);
        await expect.poll(() => gaugeOf(heir.url, 'rooms'), UNHURRIED).toBe(1);
        expect(await cluster.epoch()).toBeGreaterThan(epoch);
        await expectRecovered(place, left);
      } finally {
        if (frozen) process.kill(owner.pid, 'SIGCONT');
      }

      // One that wakes finds its round over, lets its viewers go, and serves them again as a relay.
      await onOwner.left;
      if (!frozen) await cluster.replace(owner);
      expect((await cluster.roles())[0]).toBe(heir);
      await load.expectMore('acknowledged');
      await load.expectKept(place);
    }

    await load.expectMore('results');
    await load.expectKept(place);
    for (const node of cluster.nodes) expect(await node.stop(), node.printed.stderr).toBe(0);
    const statuses = new Set((await matchesIn(place)).map(({ status }) => status));
    expect(['finished', 'cancelled']).toEqual(expect.arrayContaining([...statuses]));
  },
);

const committing = (place) =>
  readSnapshot(place, async (db) => {
    const sessions = await db
      .selectFrom('pg_stat_activity')
      .select('pid')
      .where('datname', '=', new URL(place.databaseUrl).pathname.slice(1))
      .where((row) => row.and({ state: 'active', query: 'commit' }))
      .execute();
    return sessions.length;
  });
