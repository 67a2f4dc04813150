import { monitorEventLoopDelay } from 'node:perf_hooks';
import type { Health } from '../../shared/api/console.ts';

const LAG_RESOLUTION_MS = 20;
/** Readings closer together than this would be mostly noise. */
const LEAST_WINDOW_MS = 1000;
/** The lag is sampled by a timer, which an idle server should not pay for once nobody looks. */
const WATCH_MS = 30_000;

/** This process's load since it was last asked. */
export class LoadMeter {
  private readonly lag = monitorEventLoopDelay({ resolution: LAG_RESOLUTION_MS });
  private readonly lookAway = setTimeout(() => this.lag.disable(), WATCH_MS).unref();
  private since = { ms: 0, cpuMs: 0 };
  private load = { cpuShare: 0, lagMs: 0 };

  read(): Omit<Health, 'storeMs' | 'trouble'> {
    const { user, system } = process.cpuUsage();
    const now = { ms: performance.now(), cpuMs: (user + system) / 1000 };
    if (now.ms - this.since.ms >= LEAST_WINDOW_MS) {
      const cpuShare = (now.cpuMs - this.since.cpuMs) / (now.ms - this.since.ms);
      const lagMs = Math.max(0, this.lag.percentile(99) / 1e6 - LAG_RESOLUTION_MS);
      this.load = { cpuShare, lagMs };
      this.since = now;
      this.lag.reset();
    }
    this.lag.enable();
    this.lookAway.refresh();
    return {
      ...this.load,
      uptimeSeconds: process.uptime(),
      memoryBytes: process.memoryUsage.rss(),
    };
  }
}
