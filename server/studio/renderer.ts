import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Route } from 'playwright-core';
import type { RenderBridge, RenderJob } from '../../shared/api/clip.ts';
import { InputError } from '../../shared/input-error.ts';
import { writeNamedFile } from '../files.ts';
import { packagePath } from '../package-path.ts';

/** No such site is asked: its every request is answered here. Only an HTTPS page may encode video. */
const SITE = 'https://render.invalid/';

export interface Rendering {
  job: RenderJob;
  replays: Uint8Array[];
  file: string;
  onProgress(share: number): void;
}

function answer(route: Route, replays: Uint8Array[]): Promise<void> {
  const { origin, pathname } = new URL(route.request().url());
  if (`${origin}/` !== SITE) return route.abort();
  const replay = replays[Number(/^\/replays\/(\d+)$/.exec(pathname)?.[1])];
  if (replay) return route.fulfill({ body: Buffer.from(replay) });
  const path = join(packagePath('dist/client'), pathname);
  return route.fulfill(existsSync(path) ? { path } : { status: 404 });
}

/** Has the page's own exporter make a video, and gives its length in seconds. */
export async function renderVideo(browser: Browser, rendering: Rendering): Promise<number> {
  const { job, replays, file } = rendering;
  const context = await browser.newContext();
  await using closing = new AsyncDisposableStack();
  // A browser that has crashed cannot close it, and that must not hide the crash.
  closing.defer(() => context.close().catch(() => {}));
  context.setDefaultTimeout(0);
  await context.route('**', (route) => answer(route, replays));
  await context.exposeFunction('onRenderProgress', (share: number) => rendering.onProgress(share));
  const page = await context.newPage();
  const downloading = page.waitForEvent('download');
  downloading.catch(() => {});

  async function make() {
    await page.goto(`${SITE}render.html`);
    const made = await page.evaluate(
      (sent) => (globalThis as unknown as RenderBridge).render(sent),
      job,
    );
    if ('refusal' in made) throw new InputError(made.refusal);
    const download = await downloading;
    if (await download.failure())
      throw new InputError(
        `cannot write ${file}: the browser could not save it in the temporary folder, which may be full`,
      );
    return { seconds: made.seconds, video: await download.createReadStream() };
  }
  const { seconds, video } = await make().catch((cause: Error) => {
    if (cause instanceof InputError) throw cause;
    throw new InputError(
      `the browser failed while making ${file}: ${cause.message.split('\n')[0]}`,
      { cause },
    );
  });
  await writeNamedFile(file, video);
  return seconds;
}
