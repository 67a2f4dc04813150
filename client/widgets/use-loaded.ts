import { useEffect, useState } from 'preact/hooks';
import { InputError } from '../../shared/input-error.ts';

/**
 * Loads something, and again whenever one of `inputs` changes. At first there is neither a value
 * nor a problem. Later, the last value stays until there is a new one.
 */
export function useLoaded<T>(
  load: () => Promise<T>,
  inputs: readonly unknown[] = [],
): { value?: T; problem?: string } {
  const [state, setState] = useState<{ value?: T; problem?: string }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (error: unknown) => {
        if (!(error instanceof InputError)) throw error;
        if (wanted) setState(({ value }) => ({ value, problem: error.message }));
      },
    );
    return () => void (wanted = false);
  }, inputs);
  return state;
}
