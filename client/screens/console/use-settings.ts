import { useEffect, useRef, useState } from 'preact/hooks';
import type { RoomSettings } from '../../../shared/room/settings.ts';

/** A value may be text that is not a number, for the server to refuse in its own words. */
export type SettingsChange = { [Key in keyof RoomSettings]?: RoomSettings[Key] | string };

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/**
 * The one way in which the console saves settings. It sends only those that differ from what the
 * host saw, and with them what the host saw, so that the server can refuse to overwrite a newer value.
 */
export function useSettings(reported: RoomSettings, patch: (body: object) => Promise<unknown>) {
  // What has been sent shows at once, and gives way to the first report after the answer.
  const [sent, setSent] = useState<Partial<RoomSettings>>({});
  const unanswered = useRef(0);
  useEffect(() => {
    if (unanswered.current === 0) setSent({});
  }, [reported]);
  const settings = { ...reported, ...sent };

  async function configure(wanted: SettingsChange, seen = settings): Promise<void> {
    const keys = (Object.keys(wanted) as (keyof RoomSettings)[]).filter(
      (key) => !isSame(wanted[key], seen[key]),
    );
    const pick = (from: SettingsChange) => Object.fromEntries(keys.map((key) => [key, from[key]]));
    setSent((earlier) => ({ ...earlier, ...pick(wanted) }));
    unanswered.current++;
    try {
      await patch({ ...pick(wanted), seen: pick(seen) });
    } catch (error) {
      setSent({});
      throw error;
    } finally {
      unanswered.current--;
    }
  }

  return { settings, configure };
}
