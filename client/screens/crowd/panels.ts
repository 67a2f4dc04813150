// Each is fetched when it is first shown, so none of them delays a spectator's first fight.
import { lazy } from '../../widgets/lazy.tsx';

export const Leaders = lazy(async () => (await import('./leaders.tsx')).Leaders);
export const History = lazy(async () => (await import('./history.tsx')).History);
export const MoveOut = lazy(async () => (await import('./moving.tsx')).MoveOut);
export const MoveIn = lazy(async () => (await import('./moving.tsx')).MoveIn);
