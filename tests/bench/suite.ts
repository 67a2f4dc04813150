export interface Case {
  name: string;
  unit: string;
  ours: number;
  baseline: number;
  better: 'higher' | 'lower';
}

/** What a suite's file exports. It leaves nothing running, and standard output to the runner. */
export interface Suite {
  measure(options: { quick: boolean; only?: string }): Promise<Case[]>;
}

/** Where there is no expert room to race, a budget stands in for the baseline. */
export const atMost = (baseline: number, name: string, ours: number, unit: string): Case => ({
  name,
  unit,
  ours,
  baseline,
  better: 'lower',
});

export const atLeast = (...figures: Parameters<typeof atMost>): Case => ({
  ...atMost(...figures),
  better: 'higher',
});

export function progress(message: string) {
  if (process.stderr.isTTY) console.error(message);
}

/** Of every thread of this process, so garbage collection and workers count. */
export function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export async function secondsFor(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}
