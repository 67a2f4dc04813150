import { fork } from 'node:child_process';
import { once } from 'node:events';

/** Of the whole process, so its store's thread and its garbage collector count. */
interface Usage {
  cpuSeconds: number;
  bytes: number;
}

/** A server in a process of its own, so that the sockets' other ends are no cost of its. */
export function forkMeasured(file: string, args: string[] = [], env = {}) {
  const child = fork(file, args, {
    env,
    execArgv: ['--import', import.meta.resolve('./probe.js')],
    serialization: 'advanced',
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const crashed = () => {
    throw new Error(`${file} ended while it was being measured`);
  };
  child.on('exit', crashed);

  const exited = once(child, 'exit');

  async function stop(): Promise<number | null> {
    child.off('exit', crashed).kill();
    return (await exited)[0];
  }

  async function usage(): Promise<Usage> {
    child.send('usage');
    return (await once(child, 'message'))[0];
  }

  return {
    child,
    usage,
    /** How much of a core it used during `wait`, and how long that was. */
    async loadDuring(wait: () => Promise<unknown>) {
      const before = await usage();
      const start = performance.now();
      await wait();
      const used = (await usage()).cpuSeconds - before.cpuSeconds;
      const milliseconds = performance.now() - start;
      return { cores: (used * 1000) / milliseconds, start, milliseconds };
    },
    /** Gives its exit status. */
    stop,
    [Symbol.asyncDispose]: () => stop().then(() => {}),
  };
}
