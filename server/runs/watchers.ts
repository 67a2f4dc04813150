import { setTimeout as sleep } from 'node:timers/promises';
import { GRACE_SECONDS, type RunPage } from '../../shared/modes/run/pages.ts';
import type { Store } from '../store/operations.ts';
import type { RunPages } from './run-pages.ts';

/** However many bets come in, a run's watchers hear of it no more often than this. */
const LEAST_GAP_MS = 250;
/** They hear this often in any case, which shows a page that its connection lives. */
const LONGEST_GAP_MS = 15_000;

export interface RunWatcher {
  guest: string;
  send(page: RunPage): void;
  /** The store has failed. Their page connects again. */
  close(): void;
}

interface WatchedRun {
  watchers: Set<RunWatcher>;
  timer?: NodeJS.Timeout;
  /** A push is under way, or was a moment ago. */
  busy: boolean;
  /** It has changed since that push began. */
  stale: boolean;
}

/** Pushes each change of a run to those who watch it. The run is read once for all of them. */
export class RunWatchers {
  private readonly store: Store;
  private readonly pages: RunPages;
  private readonly runs = new Map<string, WatchedRun>();

  constructor(store: Store, pages: RunPages) {
    this.store = store;
    this.pages = pages;
  }

  /** Sends the run as it stands, and then as it changes. Gives the way to stop. */
  add(id: string, watcher: RunWatcher): () => void {
    const run = this.runs.get(id) ?? { watchers: new Set(), busy: false, stale: false };
    this.runs.set(id, run);
    run.watchers.add(watcher);
    this.changed(id);
    return () => {
      run.watchers.delete(watcher);
      if (run.watchers.size > 0) return;
      clearTimeout(run.timer);
      this.runs.delete(id);
    };
  }

  changed(id: string): void {
    const run = this.runs.get(id);
    if (!run) return;
    run.stale = true;
    if (!run.busy) void this.keepUp(id, run);
  }

  private async keepUp(id: string, run: WatchedRun): Promise<void> {
    for (run.busy = true; run.stale && run.watchers.size > 0; await sleep(LEAST_GAP_MS)) {
      run.stale = false;
      const watchers = [...run.watchers];
      const dueMs = await this.push(id, watchers).catch(() =>
        watchers.forEach((each) => each.close()),
      );
      clearTimeout(run.timer);
      run.timer = setTimeout(() => this.changed(id), dueMs ?? LONGEST_GAP_MS).unref();
    }
    run.busy = false;
  }

  /** Gives the time after which to look again. A round whose player has gone ends only when it is looked at. */
  private async push(id: string, watchers: RunWatcher[]): Promise<number> {
    const run = await this.store.runById(id);
    const pages = run
      ? await this.pages.pagesOf(
          run,
          watchers.map(({ guest }) => guest),
        )
      : [];
    pages.forEach((page, i) => watchers[i]?.send(page));
    const [page] = pages;
    if (page?.showSeconds === undefined) return LONGEST_GAP_MS;
    return Math.min(
      LONGEST_GAP_MS,
      (page.view.terms.seconds + GRACE_SECONDS - page.showSeconds) * 1000,
    );
  }
}
