import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';

/** A component whose code is fetched when it is first drawn. It draws nothing until then. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const loaded = signal<ComponentType<Props> | 'failed'>();
  let loading: Promise<unknown> | undefined;
  return function Lazy(props: Props) {
    loading ??= load().then(
      (component) => (loaded.value = component),
      () => (loaded.value = 'failed'),
    );
    const Loaded = loaded.value;
    if (Loaded === 'failed') return <p class="soft">This did not load. Reload the page.</p>;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
