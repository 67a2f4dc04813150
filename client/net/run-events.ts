import type { RunEvent, RunPage } from '../../shared/modes/run/pages.ts';
import { runEventsUrl } from './run-api.ts';

const RETRY_MS = 2000;
/** The server speaks more often than this, so a longer silence is a dead connection. */
const MAX_SILENCE_MS = 35_000;

/** Hears a run's page as it changes, and connects again for ever. Gives the way to stop. */
export function hearRun(id: string, hear: (page: RunPage) => void, lost: () => void): () => void {
  let source: EventSource | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function stop(): void {
    clearTimeout(timer);
    source?.close();
  }

  // A browser would try again by itself, but not after an error page, such as a proxy's.
  function retry(): void {
    stop();
    lost();
    timer = setTimeout(connect, RETRY_MS * (0.5 + Math.random()));
  }

  function connect(): void {
    let view: RunPage['view'] | undefined;
    source = new EventSource(runEventsUrl(id));
    timer = setTimeout(retry, MAX_SILENCE_MS);
    source.addEventListener('error', retry);
    source.addEventListener('message', ({ data }: MessageEvent<string>) => {
      clearTimeout(timer);
      timer = setTimeout(retry, MAX_SILENCE_MS);
      const event = JSON.parse(data) as RunEvent;
      view = event.view ?? view;
      if (view) hear({ ...event, view });
    });
  }

  connect();
  return stop;
}
