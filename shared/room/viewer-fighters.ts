// A viewer's fighter is named beside its badge wherever it occurs: in a spec, a look, a market's
// outcomes and a bracket. These functions find such pairs in any plain data.
import type { Side } from '../content/side.ts';

/** What a banned guest's fighter is called. */
export const HIDDEN_NAME = 'Anonymous';

export interface ViewerFighter {
  name: string;
  badge: string;
}

const isObject = (data: unknown): data is object => typeof data === 'object' && data !== null;
const isViewerFighter = (data: object): data is ViewerFighter =>
  'name' in data && 'badge' in data && typeof data.badge === 'string';
const isSide = (data: object): data is Side => 'name' in data && 'fighters' in data;

export function viewerFightersIn(data: unknown): ViewerFighter[] {
  if (!isObject(data)) return [];
  if (isViewerFighter(data)) return [{ name: data.name, badge: data.badge }];
  return Object.values(data).flatMap(viewerFightersIn);
}

/** A copy in which the fighters with these badges have no name. Parts without one are shared. */
export function withNamesHidden<T>(data: T, badges: ReadonlySet<string>): T {
  if (badges.size === 0 || !isObject(data)) return data;
  if (isViewerFighter(data)) return badges.has(data.badge) ? { ...data, name: HIDDEN_NAME } : data;
  const before: unknown[] = Object.values(data);
  const after = before.map((value) => withNamesHidden(value, badges));
  if (after.every((value, i) => value === before[i])) return data;
  if (Array.isArray(data)) return after as T;
  const copy = Object.fromEntries(Object.keys(data).map((key, i) => [key, after[i]])) as T & object;
  return isSide(copy) ? { ...copy, ...namedByLooks(copy) } : copy;
}

/** A side repeats its fighters' names, and goes by them unless it has a name of its own. */
function namedByLooks(side: Side): Side {
  const fighters = side.fighters.map((each) => ({ ...each, name: each.look.name ?? each.name }));
  const joined = (all: Side['fighters']) => all.map(({ name }) => name).join(' & ');
  return { name: side.name === joined(side.fighters) ? joined(fighters) : side.name, fighters };
}
