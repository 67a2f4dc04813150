import { type Signal, signal } from '@preact/signals';

const keyOf = (name: string): string => `arena.${name}`;

/** A signal that the browser keeps between visits, once the viewer has changed it. All tabs share it. */
export function remembered<T>(
  name: string,
  fallback: T,
  allows: (value: unknown) => boolean,
): Signal<T> {
  const key = keyOf(name);
  const setting = signal(fallback);
  /** What the store held when this tab last read it or wrote to it. */
  let storedText: string | null = null;
  let known = fallback;

  const read = () =>
    withStorage((storage) => {
      const text = storage.getItem(key);
      if (text === null || text === storedText) return;
      storedText = text;
      const stored: unknown = JSON.parse(text);
      if (allows(stored)) setting.value = known = stored as T;
    });
  read();
  // A tab that was frozen has missed the other tabs' changes, so it also reads as it wakes.
  for (const event of ['storage', 'pageshow', 'focus']) addEventListener(event, read);

  setting.subscribe((value) => {
    if (value === known) return;
    known = value;
    withStorage((storage) => {
      storage.setItem(key, JSON.stringify(value));
      storedText = storage.getItem(key);
    });
  });
  return setting;
}

/** For what is too large to keep in step: it is read afresh at each use. */
export function stored<T>(name: string, fallback: T, allows: (value: unknown) => boolean) {
  return {
    read(): T {
      let value: unknown;
      withStorage((storage) => (value = JSON.parse(storage.getItem(keyOf(name)) ?? 'null')));
      return allows(value) ? (value as T) : fallback;
    },
    write: (value: T) =>
      withStorage((storage) => storage.setItem(keyOf(name), JSON.stringify(value))),
  };
}

/** Browsers that block site data throw at any touch of it; the setting then lasts for the visit. */
function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {
    // The signal still has the value.
  }
}
