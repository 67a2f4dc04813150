import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { openBackplane } from '../../server/gateways/colyseus/backplane.ts';
import { startRedis } from '../fixtures/cluster.ts';
import { freePort } from '../fixtures/daemon.ts';

test('the connection that presence and driver share is closed once, by the driver', async () => {
  const port = await freePort();
  onTestFinished(await startRedis(port));
  const log = pino({ level: 'silent' });
  const { presence, driver } = await openBackplane(`redis://127.0.0.1:${port}`, log);

  presence.shutdown();
  expect(await driver.findByIds(['main'])).toEqual(new Map());
  await driver.shutdown();
  await expect(driver.findByIds(['main'])).rejects.toThrow('Connection is closed');
});
