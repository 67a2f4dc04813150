import { MAIN_ROOM } from '../../../shared/room/protocol.ts';
import { Action } from './action.tsx';
import { AllowedNames } from './allowed-names.tsx';
import type { Desk } from './desk.ts';
import { SettingsForm } from './settings-form.tsx';

export function Settings({ desk, usualBetSeconds }: { desk: Desk; usualBetSeconds: number }) {
  const { season } = desk.report;
  return (
    <div class="console-columns">
      <SettingsForm desk={desk} usualBetSeconds={usualBetSeconds} />
      <div class="stack">
        {desk.settings.wordFilter && <AllowedNames desk={desk} />}
        <section>
          <h3>Season {season}</h3>
          <p class="soft">A new one gives everyone a fresh wallet and an empty leaderboard.</p>
          <Action
            run={() => desk.act('POST', '/season')}
            warning="Matches under way are called off, and every wallet goes back to the starting coins. This season's leaderboard is kept."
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
