import { useEffect, useState } from 'preact/hooks';
import { InputError } from '../../shared/input-error.ts';
import { Outage } from '../net/api.ts';

const RETRY_MS = 3000;

interface Loaded<T> {
  value?: T;
  problem?: string;
  /** The problem is an outage, and it is being tried again. */
  retrying?: boolean;
}

/**
 * Loads something, and again whenever one of `inputs` changes. At first there is neither a value
 * nor a problem. Later, the last value stays until there is a new one.
 */
export function useLoaded<T>(load: () => Promise<T>, inputs: readonly unknown[] = []): Loaded<T> {
  const [state, setState] = useState<Loaded<T>>({});
  useEffect(() => {
    let wanted = true;
    async function attempt(): Promise<void> {
      try {
        const value = await load();
        if (wanted) setState({ value });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        if (!wanted) return;
        const retrying = error instanceof Outage;
        setState(({ value }) => ({ value, problem: error.message, retrying }));
        // Spread out, so that a crowd does not come back in one instant.
        if (retrying) setTimeout(() => wanted && void attempt(), RETRY_MS * (1 + Math.random()));
      }
    }
    void attempt();
    return () => void (wanted = false);
  }, inputs);
  return state;
}
