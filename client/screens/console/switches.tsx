import { useState } from 'preact/hooks';
import type { RoomSettings } from '../../../shared/room-settings.ts';
import { Toggle } from '../../widgets/toggle.tsx';
import { useRequest } from '../../widgets/use-request.ts';
import type { Desk } from './desk.ts';
import { Select } from './field.tsx';

const SWITCHES = {
  betting: 'Betting',
  chat: 'Chat and reactions',
  wordFilter: 'Word filter',
  approveEntrants: 'Approve entrants first',
  newGuestsLocked: 'Lock out new guests',
};
const SLOW_SECONDS = [0, 5, 10, 30, 60, 300];

/** The settings that a host reaches for in a hurry. Each takes effect as it is touched. */
export function Switches({ desk }: { desk: Desk }) {
  const { send, refusal } = useRequest();
  // What was touched shows at once, and gives way to the next report that comes after it.
  const [touched, setTouched] = useState({ over: desk.report, change: {} });
  const pending: Partial<RoomSettings> = touched.over === desk.report ? touched.change : {};
  const settings = { ...desk.report.settings, ...pending };

  function set(change: Partial<RoomSettings>): void {
    setTouched({ over: desk.report, change: { ...pending, ...change } });
    send(null, () => desk.configure(change));
  }

  const gaps = [...new Set([...SLOW_SECONDS, settings.slowSeconds])];
  return (
    <div class="switches">
      {(Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]).map((key) => (
        <Toggle
          key={key}
          label={SWITCHES[key]}
          value={settings[key]}
          onChange={(on) => set({ [key]: on })}
        />
      ))}
      <Select
        label="Slow mode"
        options={gaps.map((gap) => [gap, gap === 0 ? 'Off' : `Every ${gap} s`])}
        value={settings.slowSeconds}
        onChange={(slowSeconds) => set({ slowSeconds })}
      />
      {refusal && (
        <p role="alert" data-tone="loss">
          {refusal}
        </p>
      )}
    </div>
  );
}
