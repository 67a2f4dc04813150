import { type Signal, signal } from '@preact/signals';

/** A signal that the browser keeps between visits, once the viewer has changed it. */
export function remembered<T>(
  name: string,
  fallback: T,
  allows: (value: unknown) => boolean,
): Signal<T> {
  const key = `arena.${name}`;
  const stored = withStorage((storage): unknown => JSON.parse(storage.getItem(key) ?? 'null'));
  const setting = signal(allows(stored) ? (stored as T) : fallback);
  let known = setting.peek();
  setting.subscribe((value) => {
    if (value !== known) withStorage((storage) => storage.setItem(key, JSON.stringify(value)));
    known = value;
  });
  return setting;
}

/** Browsers that block site data throw at any touch of it; the setting then lasts for the visit. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
