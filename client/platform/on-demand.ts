// The build sends every `import()` through here. A browser remembers a module that failed to load
// until the page is reloaded, so nothing is imported before its files are in the HTTP cache.
import { signal } from '@preact/signals';

const FIRST_RETRY_MS = 500;
const SLOWEST_RETRY_MS = 4000;

/** How many of the page's files are being asked for again, because of an outage. */
export const delayedFiles = signal(0);

const files = new Map<string, Promise<void>>();

/** False in an outage. A file that is gone, as after an upgrade, is an error. */
async function download(url: string): Promise<boolean> {
  const response = await fetch(url).catch(() => undefined);
  if (response?.status === 404) throw new Error(`The server no longer has ${url}`);
  if (!response?.ok) return false;
  return response.arrayBuffer().then(
    () => true,
    () => false,
  );
}

function applyStyles(url: string): Promise<boolean> {
  const links = [...document.querySelectorAll('link')];
  if (links.some(({ href }) => href === url)) return Promise.resolve(true);
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href: url });
  return new Promise((resolve) => {
    link.addEventListener('load', () => resolve(true));
    link.addEventListener('error', () => {
      link.remove();
      resolve(false);
    });
    document.head.append(link);
  });
}

async function bringIn(url: string): Promise<void> {
  // A style sheet is linked at once, since its place among the others decides the cascade.
  const attempt = async () =>
    url.endsWith('.css')
      ? (await applyStyles(url)) || ((await download(url)) && applyStyles(url))
      : download(url);
  if (await attempt()) return;
  delayedFiles.value++;
  try {
    let waitMs = FIRST_RETRY_MS;
    do {
      // Spread out, so that a crowd does not come back in one instant.
      await new Promise((resolve) => setTimeout(resolve, waitMs * (0.5 + Math.random())));
      waitMs = Math.min(SLOWEST_RETRY_MS, waitMs * 2);
    } while (!(await attempt()));
  } finally {
    delayedFiles.value--;
  }
}

/** Waits out any outage, and then imports. `paths` are the module's files, relative to `base`. */
export async function importWhenFetched<T>(
  load: () => Promise<T>,
  paths: string[] | undefined,
  base: string,
): Promise<T> {
  const urls = (paths ?? []).map((path) => new URL(path, base).href);
  for (const url of urls) if (!files.has(url)) files.set(url, bringIn(url));
  await Promise.all(urls.flatMap((url) => files.get(url) ?? []));
  return load();
}
