import { signal } from '@preact/signals';
import { useMemo, useState } from 'preact/hooks';
import { InputError } from '../../../shared/input-error.ts';
import { ABOUT } from '../../../shared/modes/about.ts';
import { clearReading, type Reading, readingsOf } from '../../../shared/name-list/readings.ts';
import { Choice } from '../../widgets/choice.tsx';
import { EmojiText } from '../../widgets/emoji-text.tsx';
import { Form } from './action.tsx';
import type { Desk } from './desk.ts';
import { Field } from './field.tsx';
import { useStaging } from './use-staging.ts';

const MOST_NAMES = ABOUT.royale.fighters.most;
const NAMES_IN_A_SAMPLE = 3;

/** It outlasts a look at another tab. It never leaves the browser: only the names read from it do. */
const pasted = signal('');

function read(text: string): { readings: Reading[]; problem?: string } {
  try {
    return { readings: readingsOf(text) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { readings: [], problem: error.message };
  }
}

const Names = ({ names }: { names: string[] }) => (
  <span class="read-names">
    {names.map((name, i) => (
      <EmojiText key={i} text={name} />
    ))}
  </span>
);

const optionFor = ({ id, label, names }: Reading) => ({
  value: id,
  content: (
    <>
      <span>
        {label} ({names.length === 1 ? '1 name' : `${names.length} names`})
      </span>
      <Names names={names.slice(0, NAMES_IN_A_SAMPLE)} />
    </>
  ),
});

function Preview({ reading: { names, leftOut } }: { reading: Reading }) {
  const hasNamesakes = new Set(names.map((name) => name.toLowerCase())).size < names.length;
  return (
    <section aria-label="What was read">
      <p>
        {names.length === 1
          ? 'Everyone will see this name:'
          : `Everyone will see these ${names.length} names:`}
      </p>
      <Names names={names} />
      {hasNamesakes && <p class="soft">A name that comes again gets a number.</p>}
      {leftOut.length > 0 && <p class="soft">Left out: {leftOut.join('; ')}.</p>}
    </section>
  );
}

export function PastedNames({ desk }: { desk: Desk }) {
  const text = pasted.value;
  const [mode, setMode] = useState<'royale' | 'tournament'>('royale');
  // An answer holds for the text that it was given for, since another paste may have other columns.
  const [answer, setAnswer] = useState({ text: '', id: '' });
  const { stage, whenItPlays } = useStaging(desk);
  const { readings, problem: unreadable } = useMemo(() => read(text), [text]);

  const clear = clearReading(readings);
  const reading = clear ?? readings.find(({ id }) => answer.text === text && answer.id === id);
  const count = reading?.names.length ?? 0;
  const tooMany = `That is ${count} names, and a match takes ${MOST_NAMES} at most.`;
  const problem = unreadable ?? reading?.problem ?? (count > MOST_NAMES ? tooMany : undefined);

  async function enter(): Promise<string> {
    if (problem || !reading) throw new InputError(problem ?? 'First choose how to read the list.');
    await stage(
      { mode },
      reading.names.map((name) => ({ name })),
    );
    if (pasted.value === text) pasted.value = '';
    return `${count} entered.`;
  }

  return (
    <Form verb="Enter them" run={enter} afterwards={whenItPlays}>
      <Field label={`One name a line, or cells from a spreadsheet. Up to ${MOST_NAMES}.`}>
        <textarea
          rows={6}
          value={text}
          onInput={(event) => (pasted.value = event.currentTarget.value)}
        />
      </Field>
      {!clear && readings.length > 0 && (
        <Choice
          label="Which of these are the names?"
          class="readings"
          options={readings.map(optionFor)}
          value={reading?.id}
          onChange={(id) => setAnswer({ text, id })}
        />
      )}
      {problem
        ? text.trim() && <p data-tone="loss">{problem}</p>
        : reading && <Preview reading={reading} />}
      <Choice
        bare
        label="They fight in a"
        options={[
          { value: 'royale', content: 'Royale' },
          { value: 'tournament', content: 'Tournament' },
        ]}
        value={mode}
        onChange={setMode}
      />
    </Form>
  );
}
