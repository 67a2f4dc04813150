import { counted } from '../../../shared/counted.ts';
import { MAIN_ROOM } from '../../../shared/room/protocol.ts';
import { SETTING_TITLES } from '../../../shared/room/settings.ts';
import { Select } from '../../widgets/field.tsx';
import { dayAndTime } from '../../widgets/numbers.ts';
import { useRequest } from '../../widgets/use-request.ts';
import { Action } from './action.tsx';
import { AllowedNames } from './allowed-names.tsx';
import type { Desk } from './desk.ts';
import { SettingsForm } from './settings-form.tsx';

const SEASON_DAYS = [null, 1, 7, 30, 90];

export function Settings({ desk, usualBetSeconds }: { desk: Desk; usualBetSeconds: number }) {
  const { season, seasonEndsAt } = desk.report;
  const { send, refusal } = useRequest();
  const { seasonDays } = desk.settings;
  return (
    <div class="console-columns">
      <SettingsForm desk={desk} usualBetSeconds={usualBetSeconds} />
      <div class="stack">
        {desk.settings.wordFilter && <AllowedNames desk={desk} />}
        <section>
          <h3>Season {season}</h3>
          <p class="soft">
            It ends with a podium, and the next gives everyone a fresh wallet and empty boards.
            {seasonEndsAt !== null && ` This one ends on ${dayAndTime(seasonEndsAt)}.`}
          </p>
          <Select
            label={SETTING_TITLES.seasonDays}
            options={[...new Set([...SEASON_DAYS, seasonDays])].map(
              (days) => [days, days === null ? 'Until you end it' : counted(days, 'day')] as const,
            )}
            value={seasonDays}
            onChange={(days) => send(null, () => desk.configure({ seasonDays: days }))}
          />
          {refusal && (
            <p role="alert" data-tone="loss">
              {refusal}
            </p>
          )}
          <Action
            run={() => desk.act('POST', '/season')}
            warning="Matches under way are called off, and every wallet goes back to the starting coins. This season's best go into the hall of fame."
          >
            Start a new season
          </Action>
        </section>
        {desk.id !== MAIN_ROOM && (
          <section>
            <h3>Closing time</h3>
            <p class="soft">Its replays stay, for those who can see them now.</p>
            <Action
              tint="red"
              run={() => desk.act('DELETE', '')}
              warning="Everyone is sent away, and the room and its wallets are closed for good."
            >
              Close the room
            </Action>
          </section>
        )}
      </div>
    </div>
  );
}
