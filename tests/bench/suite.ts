export interface Case {
  name: string;
  unit: string;
  ours: number;
  baseline: number;
  better: 'higher' | 'lower';
}

/** What a suite's file exports. It leaves nothing running, and standard output to the runner. */
export interface Suite {
  measure(size: { quick: boolean }): Promise<Case[]>;
}

export function progress(message: string) {
  if (process.stderr.isTTY) console.error(message);
}

/** Of every thread of this process, so garbage collection and workers count. */
export function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
