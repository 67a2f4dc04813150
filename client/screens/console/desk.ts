import type { RoomReport } from '../../../shared/console.ts';
import type { RoomSettings } from '../../../shared/room-settings.ts';
import type { Method } from '../../net/api.ts';

/** One room as the console's panels see it. Each action resolves once the server has done it. */
export interface Desk {
  id: string;
  report: RoomReport;
  /** `path` follows the room's own, under api/host. */
  act<T = unknown>(this: void, method: Method, path: string, body?: object): Promise<T>;
  configure(this: void, change: Partial<RoomSettings>): Promise<unknown>;
}
