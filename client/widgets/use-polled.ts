import { useEffect, useState } from 'preact/hooks';
import { fetchJson } from '../net/api.ts';
import { useLoaded } from './use-loaded.ts';

const POLL_MS = 2000;

/** Fetches again a while after each answer, and at once on `refresh`. */
export function usePolled<T>(path: string, everyMs = POLL_MS) {
  const [turn, setTurn] = useState(0);
  const refresh = () => setTurn((last) => last + 1);
  const loaded = useLoaded(() => fetchJson<T>(path), [path, turn]);
  useEffect(() => {
    if (!loaded.value && !loaded.problem) return undefined;
    const timer = setTimeout(refresh, everyMs);
    return () => clearTimeout(timer);
  }, [loaded]);
  return { ...loaded, refresh };
}
