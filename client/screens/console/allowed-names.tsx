import { useState } from 'preact/hooks';
import { SETTING_TITLES } from '../../../shared/room/settings.ts';
import { EmojiText } from '../../widgets/emoji-text.tsx';
import { TextField } from '../../widgets/field.tsx';
import { Action, Form } from './action.tsx';
import type { Desk } from './desk.ts';

/** Real names that the word filter takes for profanity. */
export function AllowedNames({ desk }: { desk: Desk }) {
  const [typed, setTyped] = useState('');
  const { allowedNames } = desk.settings;

  async function allow(): Promise<string> {
    await desk.configure({ allowedNames: [...new Set([...allowedNames, typed.trim()])] });
    setTyped('');
    return 'Allowed.';
  }
  const remove = (name: string) =>
    desk.configure({ allowedNames: allowedNames.filter((each) => each !== name) });

  return (
    <section>
      <h3>{SETTING_TITLES.allowedNames}</h3>
      <Form verb="Allow it" run={allow}>
        <TextField
          label="One that the word filter should let through"
          value={typed}
          onChange={setTyped}
        />
      </Form>
      <ul class="console-list" aria-label={SETTING_TITLES.allowedNames}>
        {allowedNames.map((name) => (
          <li key={name}>
            <EmojiText class="grows" text={name} />
            <Action size="small" label={`Remove ${name}`} run={() => remove(name)}>
              Remove
            </Action>
          </li>
        ))}
      </ul>
    </section>
  );
}
