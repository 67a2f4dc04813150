import type { RoomReport } from '../../../shared/api/console.ts';
import type { RoomSettings } from '../../../shared/room/settings.ts';
import type { Method } from '../../net/api.ts';
import type { SettingsChange } from './use-settings.ts';

/** One room as the console's panels see it. Each action resolves once the server has done it. */
export interface Desk {
  id: string;
  report: RoomReport;
  /** The report's, with any changes that are on their way. */
  settings: RoomSettings;
  /** `report` can be some seconds old, and older in a tab that was hidden. */
  fetchReport(this: void): Promise<RoomReport>;
  /** `path` follows the room's own, under api/host. */
  act<T = unknown>(this: void, method: Method, path: string, body?: object): Promise<T>;
  /** `seen` is what the host had before them when they began the change, if not `settings`. */
  configure(this: void, change: SettingsChange, seen?: RoomSettings): Promise<void>;
}
