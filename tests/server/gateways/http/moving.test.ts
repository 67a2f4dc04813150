import { expect, test } from 'vitest';
import { hostedServer } from '../../../fixtures/hosted-server.ts';

test('a device link says what it would do, without being spent', async () => {
  const { ask, guest } = await hostedServer();
  const [ann, bob] = [await guest('Ann'), await guest('Bob')];
  const { code } = await ask('POST', 'api/move', { cookie: ann.cookie });
  const preview = (cookie: string) => ask('POST', 'api/move/preview', { cookie }, { code });

  expect(await preview(ann.cookie)).toEqual({ status: 200, name: 'Ann', own: true });
  expect(await preview('')).toEqual({ status: 200, name: 'Ann', own: false });
  expect(await preview(bob.cookie)).toMatchObject({ own: false, replaces: 'Bob' });

  expect(await ask('PUT', 'api/move', {}, { code })).toEqual({ status: 200, name: 'Ann' });
  expect(await preview(bob.cookie)).toMatchObject({
    status: 410,
    error: expect.stringContaining('has been used'),
  });
});
