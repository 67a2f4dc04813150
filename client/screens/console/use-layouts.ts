import { fetchCodex } from '../../net/api.ts';
import { useLoaded } from '../../widgets/use-loaded.ts';

/** The arenas and courses that are in play, once they have arrived. */
export function useLayouts() {
  const { arenas = [], courses = [] } = useLoaded(fetchCodex).value ?? {};
  return { arenas, courses };
}
