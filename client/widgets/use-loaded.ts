import { useEffect, useState } from 'preact/hooks';
import { InputError } from '../../shared/input-error.ts';

/** Loads something once. While it is on its way there is neither a value nor a problem. */
export function useLoaded<T>(load: () => Promise<T>): { value?: T; problem?: string } {
  const [state, setState] = useState<{ value?: T; problem?: string }>({});
  useEffect(() => {
    load().then(
      (value) => setState({ value }),
      (error: unknown) => {
        if (!(error instanceof InputError)) throw error;
        setState({ problem: error.message });
      },
    );
  }, []);
  return state;
}
