import { SETTING_TITLES } from '../../../shared/room/settings.ts';
import { Select } from '../../widgets/field.tsx';
import { Toggle } from '../../widgets/toggle.tsx';
import { useRequest } from '../../widgets/use-request.ts';
import type { Desk } from './desk.ts';
import type { SettingsChange } from './use-settings.ts';

const SWITCHES = ['betting', 'chat', 'wordFilter', 'approveEntrants', 'newGuestsLocked'] as const;
const SLOW_SECONDS = [0, 5, 10, 30, 60, 300];

/** The settings that a host reaches for in a hurry. Each takes effect as it is touched. */
export function Switches({ desk }: { desk: Desk }) {
  const { send, refusal } = useRequest();
  const { settings } = desk;
  const set = (change: SettingsChange) => send(null, () => desk.configure(change));

  const gaps = [...new Set([...SLOW_SECONDS, settings.slowSeconds])];
  return (
    <div class="switches">
      {SWITCHES.map((key) => (
        <Toggle
          key={key}
          label={SETTING_TITLES[key]}
          value={settings[key]}
          onChange={(on) => set({ [key]: on })}
        />
      ))}
      <Select
        label={SETTING_TITLES.slowSeconds}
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
