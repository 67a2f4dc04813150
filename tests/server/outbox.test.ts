import { pino } from 'pino';
import { expect, test } from 'vitest';
import { Outbox } from '../../server/outbox.ts';
import { TestClock } from '../fixtures/test-clock.ts';

function setUp() {
  const clock = new TestClock();
  const tick = () => clock.after(0.1, tick);
  tick();
  const [tried, broken] = [[], new Set<string>()];
  const outbox = new Outbox(clock, pino({ level: 'silent' }));
  const send = (name: string) =>
    outbox.send(name, async () => {
      tried.push(name);
      if (broken.has(name)) throw new Error('The disk is full');
    });
  return { clock, outbox, send, tried, broken };
}

test('an outage costs two tries a second however much is owed, and afterwards each is done once', async () => {
  const { clock, send, tried, broken } = setUp();
  const names = Array.from({ length: 50 }, (_, i) => `task ${i}`);
  for (const name of names) broken.add(name);
  await Promise.all([...names, ...names].map(send));
  tried.length = 0;
  await clock.runFor(10.05);
  expect(tried).toHaveLength(20);

  broken.clear();
  tried.length = 0;
  await clock.runFor(5);
  expect(tried.toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true }))).toEqual(names);
});

test('a task that always fails holds up no other, and is given up at the close', async () => {
  const { clock, outbox, send, tried, broken } = setUp();
  broken.add('hopeless').add('other');
  await send('hopeless');
  await send('other');
  broken.delete('other');
  await clock.runFor(3);
  expect(tried.filter((name) => name === 'other')).toHaveLength(2);
  await outbox.close();
  const before = tried.length;
  await clock.runFor(3);
  expect(tried).toHaveLength(before);
});

test('at the close every task has a last try, even behind one that fails', async () => {
  const { outbox, send, tried, broken } = setUp();
  broken.add('first').add('refund');
  await send('first');
  await send('refund');
  broken.delete('refund');
  await outbox.close();
  expect(tried).toEqual(['first', 'refund', 'first', 'refund']);
});
