import { useState } from 'preact/hooks';
import { MAIN_ROOM } from '../../../shared/protocol.ts';
import { readWhole } from '../../widgets/numbers.ts';
import { Action, Form } from './action.tsx';
import type { Desk } from './desk.ts';
import { TextField } from './field.tsx';
import { VisibilityChoice } from './visibility.tsx';

/** What is not a number goes as it was typed, for the server to refuse in its own words. */
const numberIn = (typed: string): number | string => readWhole(typed) ?? typed;

export function Settings({ desk, usualBetSeconds }: { desk: Desk; usualBetSeconds: number }) {
  const { settings, season } = desk.report;
  const [name, setName] = useState(settings.name);
  const [visibility, setVisibility] = useState(settings.visibility);
  const [seconds, setSeconds] = useState(String(settings.betSeconds ?? ''));
  const [coins, setCoins] = useState(String(settings.startingCoins));

  async function save(): Promise<string> {
    const betSeconds = seconds.trim() === '' ? null : numberIn(seconds);
    await desk.act('PATCH', '', { name, visibility, betSeconds, startingCoins: numberIn(coins) });
    return 'Saved.';
  }

  return (
    <div class="console-columns">
      <Form verb="Save" run={save}>
        <TextField label="Name" value={name} onChange={setName} />
        <VisibilityChoice value={visibility} onChange={setVisibility} />
        <TextField
          label="Seconds to bet between fights"
          inputMode="numeric"
          placeholder={String(usualBetSeconds)}
          value={seconds}
          onChange={setSeconds}
        />
        <TextField
          label="Starting coins, for new wallets and new seasons"
          inputMode="numeric"
          value={coins}
          onChange={setCoins}
        />
      </Form>
      <div class="stack">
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
