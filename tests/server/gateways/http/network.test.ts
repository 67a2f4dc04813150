import { expect, test } from 'vitest';
import { hostedServer } from '../../../fixtures/hosted-server.ts';

test.skipIf(process.platform !== 'linux')(
  'the host can let the network in and shut it out, and a restart soon after keeps the choice',
  async () => {
    const { host, port, restart, join } = await hostedServer();
    // Another address of this machine, on which a server for 127.0.0.1 alone does not listen.
    const isOpen = () =>
      fetch(`http://127.0.0.2:${port}/healthz`, { headers: { connection: 'close' } }).then(
        () => true,
        () => false,
      );
    const state = async () => [(await host('GET', '')).network, await isOpen()];
    const watcher = await join();
    expect(await state()).toEqual(['closed', false]);

    await Promise.all([1, 2].map(() => host('PUT', '/network', { open: true })));
    expect(await state()).toEqual(['open', true]);
    expect(await watcher.request('react', { reaction: 0 })).toBe('ok');
    await restart();
    expect(await state()).toEqual(['open', true]);

    await host('PUT', '/network', { open: false });
    expect(await state()).toEqual(['closed', false]);
    await host('PUT', '/network', { open: true });
    await restart({ hostWasGiven: true });
    expect((await host('PUT', '/network', { open: true })).error).toContain('settings decide');
    expect(await state()).toEqual([null, false]);
  },
);
