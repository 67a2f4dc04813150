import { useState } from 'preact/hooks';
import type { RoomSettings } from '../../../shared/room/settings.ts';
import { readWhole } from '../../../shared/typed-numbers.ts';
import { Conflict } from '../../net/api.ts';
import { TextField } from '../../widgets/field.tsx';
import { Form } from './action.tsx';
import type { Desk } from './desk.ts';
import type { SettingsChange } from './use-settings.ts';
import { VisibilityChoice } from './visibility.tsx';

type Typed = Pick<RoomSettings, 'name' | 'visibility'> & {
  betSeconds: string;
  startingCoins: string;
};

const numberIn = (typed: string): number | string => readWhole(typed) ?? typed;

function changeIn({ betSeconds, startingCoins, ...rest }: Partial<Typed>): SettingsChange {
  return {
    ...rest,
    ...(betSeconds !== undefined && {
      betSeconds: betSeconds.trim() ? numberIn(betSeconds) : null,
    }),
    ...(startingCoins !== undefined && { startingCoins: numberIn(startingCoins) }),
  };
}

/** A field follows the server until it is touched. */
export function SettingsForm({ desk, usualBetSeconds }: { desk: Desk; usualBetSeconds: number }) {
  const { settings } = desk;
  const [typed, setTyped] = useState<Partial<Typed>>({});
  /** What each touched field held as it was first touched. */
  const [seen, setSeen] = useState<Partial<RoomSettings>>({});

  const edit =
    <Key extends keyof Typed>(key: Key) =>
    (value: Typed[Key]) => {
      setTyped({ ...typed, [key]: value });
      setSeen({ [key]: settings[key], ...seen });
    };

  async function save(): Promise<string> {
    try {
      await desk.configure(changeIn(typed), { ...settings, ...seen });
    } catch (error) {
      if (!(error instanceof Conflict)) throw error;
      setSeen({});
      throw new Conflict(`${error.message} Save again to replace it with yours.`);
    }
    // Whatever has been typed meanwhile is still to be saved.
    setTyped((latest) => (latest === typed ? {} : latest));
    setSeen({});
    return 'Saved.';
  }

  return (
    <Form verb="Save" run={save}>
      <TextField label="Name" value={typed.name ?? settings.name} onChange={edit('name')} />
      <VisibilityChoice
        value={typed.visibility ?? settings.visibility}
        onChange={edit('visibility')}
      />
      <TextField
        label="Seconds to bet between fights"
        inputMode="numeric"
        placeholder={String(usualBetSeconds)}
        value={typed.betSeconds ?? String(settings.betSeconds ?? '')}
        onChange={edit('betSeconds')}
      />
      <TextField
        label="Starting coins, for new wallets and new seasons"
        inputMode="numeric"
        value={typed.startingCoins ?? String(settings.startingCoins)}
        onChange={edit('startingCoins')}
      />
    </Form>
  );
}
