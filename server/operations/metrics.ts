import type { RequestHandler } from 'express';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Call } from '../store/calls.ts';

const STORE_BUCKET_SECONDS = [0.002, 0.01, 0.05, 0.25, 1, 5];

/** What one process has to tell Prometheus. */
export class Metrics {
  private readonly registry = new Registry();
  private readonly storeCalls = new Histogram({
    name: 'arena_store_call_seconds',
    help: 'Calls to the store, from asking until the answer is on disk',
    labelNames: ['operation', 'outcome'],
    buckets: STORE_BUCKET_SECONDS,
    registers: [this.registry],
  });
  private readonly responses = new Counter({
    name: 'arena_http_responses_total',
    help: 'HTTP responses',
    labelNames: ['status'],
    registers: [this.registry],
  });
  private readonly gauges = {
    sockets: this.gauge('arena_sockets', "Viewers' open sockets"),
    rooms: this.gauge('arena_rooms', 'Rooms that this process runs'),
    relays: this.gauge('arena_relays', 'Rooms that it relays from another process'),
  };
  private scraped = false;

  readonly watchStore = ({ name: operation }: Call, answer: Promise<unknown>): void => {
    const end = this.storeCalls.startTimer({ operation });
    answer.then(
      () => end({ outcome: 'ok' }),
      () => end({ outcome: 'failed' }),
    );
  };

  readonly watchHttp: RequestHandler = (_, response, next) => {
    response.once('finish', () => this.responses.inc({ status: response.statusCode }));
    next();
  };

  async read(
    counts: Record<keyof Metrics['gauges'], number>,
  ): Promise<{ type: string; text: string }> {
    const { registry, gauges } = this;
    // Sampling the event loop wakes it 100 times a second, which only a server that is watched pays.
    if (!this.scraped) collectDefaultMetrics({ register: registry });
    this.scraped = true;
    for (const name of ['sockets', 'rooms', 'relays'] as const) gauges[name].set(counts[name]);
    return { type: registry.contentType, text: await registry.metrics() };
  }

  private gauge(name: string, help: string): Gauge {
    return new Gauge({ name, help, registers: [this.registry] });
  }
}
