import { Redis } from 'ioredis';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { openBackplane } from '../../server/gateways/colyseus/backplane.ts';
import { badNetwork } from '../fixtures/bad-network.ts';
import { startRedis } from '../fixtures/cluster.ts';
import { freePort } from '../fixtures/daemon.ts';
import { PATIENTLY } from '../fixtures/viewer.ts';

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

test('a subscriber whose line has died in silence connects again, and hears on', async () => {
  const port = await freePort();
  onTestFinished(await startRedis(port));
  const line = await badNetwork(port);
  const log = pino({ level: 'silent' });
  const { presence, driver } = await openBackplane(`redis://127.0.0.1:${line.port}`, log);
  const heard = [];
  await presence.subscribe('news', (news) => heard.push(news));

  line.forgetConnections();
  const publisher = new Redis(port, '127.0.0.1');
  onTestFinished(() => publisher.disconnect());
  const tell = async () => (await publisher.publish('news', '"back"'), heard);
  const asked = driver.findByIds(['main']);
  await expect.poll(tell, { ...PATIENTLY, interval: 200 }).toContain('back');
  expect(await asked).toEqual(new Map());
  presence.shutdown();
  await driver.shutdown();
});
