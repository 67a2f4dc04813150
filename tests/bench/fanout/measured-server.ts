// The two ends of the line between the benchmark, which holds the sockets, and a server under test.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cpuSeconds } from '../suite.ts';

export interface Hosting {
  port: number;
  roomIds: string[];
}

/** For the server's process. It ends with the benchmark, however that ends. */
export async function beMeasured<Orders>(
  host: (orders: Orders) => Promise<Hosting & { onStart?: () => void }>,
) {
  process.on('disconnect', () => process.exit());
  const [orders] = await once(process, 'message');
  const { onStart, ...hosting } = await host(orders);
  process.on('message', (message) => {
    if (message === 'start') onStart?.();
    process.send!(cpuSeconds());
  });
  process.send!(hosting);
}

export async function forkServer(file: string, orders: object) {
  const child = fork(new URL(file, import.meta.url), {
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const crashed = () => {
    throw new Error(`${file} ended while it was being measured`);
  };
  child.on('exit', crashed);
  async function ask(message: object | string) {
    child.send(message);
    const [answer] = await once(child, 'message');
    return answer;
  }

  return {
    ...((await ask(orders)) as Hosting),
    /** How much of a core the server used during `wait`, and how long that was. */
    async loadDuring(wait: () => Promise<unknown>) {
      const before = await ask('start');
      const start = performance.now();
      await wait();
      const used = (await ask('stop')) - before;
      const milliseconds = performance.now() - start;
      return { cores: (used * 1000) / milliseconds, start, milliseconds };
    },
    async [Symbol.asyncDispose]() {
      child.off('exit', crashed).kill();
      await once(child, 'exit');
    },
  };
}
