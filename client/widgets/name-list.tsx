// A box to paste names into, which shows what it has read, and asks where that is not clear.
import { useMemo, useState } from 'preact/hooks';
import { InputError } from '../../shared/input-error.ts';
import { clearReading, type Reading, readingsOf } from '../../shared/name-list/readings.ts';
import { Choice } from './choice.tsx';
import { EmojiText } from './emoji-text.tsx';
import { Field } from './field.tsx';
import './name-list.css';

const NAMES_IN_A_SAMPLE = 3;
const MOST_SHOWN = 256;

/** The sentence above that many names. */
type Introduce = (count: number) => string;

function refusalOf(attempt: () => unknown): string | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message;
  }
}

function read(text: string): { readings: Reading[]; problem: string | undefined } {
  let readings: Reading[] = [];
  const problem = refusalOf(() => (readings = readingsOf(text)));
  return { readings, problem };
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

function Preview({
  reading: { names, leftOut },
  introduce,
}: {
  reading: Reading;
  introduce: Introduce;
}) {
  const hasNamesakes = new Set(names.map((name) => name.toLowerCase())).size < names.length;
  return (
    <section aria-label="What was read">
      <p>{introduce(names.length)}</p>
      <Names names={names.slice(0, MOST_SHOWN)} />
      {names.length > MOST_SHOWN && <p class="soft">And {names.length - MOST_SHOWN} more.</p>}
      {hasNamesakes && <p class="soft">A name that comes again gets a number.</p>}
      {leftOut.length > 0 && <p class="soft">Left out: {leftOut.join('; ')}.</p>}
    </section>
  );
}

/** `check` throws an InputError for names that will not do. */
export function useNameList(text: string, check: (names: string[]) => unknown) {
  // An answer holds for the text that it was given for, since another paste may have other columns.
  const [answer, setAnswer] = useState({ text: '', id: '' });
  const { readings, problem: unreadable } = useMemo(() => read(text), [text]);
  const clear = clearReading(readings);
  const reading = clear ?? readings.find(({ id }) => answer.text === text && answer.id === id);
  const problem =
    unreadable ?? reading?.problem ?? (reading && refusalOf(() => check(reading.names)));
  return {
    text,
    reading,
    problem,
    choices: clear ? [] : readings,
    choose: (id: string) => setAnswer({ text, id }),
    /** Throws an InputError unless they are ready to use. */
    names(): string[] {
      if (problem || !reading)
        throw new InputError(problem ?? 'First choose how to read the list.');
      return reading.names;
    },
  };
}

interface NameListProps {
  list: ReturnType<typeof useNameList>;
  label: string;
  introduce: Introduce;
  onChange: (text: string) => void;
}

export function NameList({ list, label, introduce, onChange }: NameListProps) {
  const { text, reading, problem, choices } = list;
  return (
    <>
      <Field label={label}>
        <textarea
          rows={6}
          spellcheck={false}
          value={text}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </Field>
      {choices.length > 0 && (
        <Choice
          label="Which of these are the names?"
          class="readings"
          options={choices.map(optionFor)}
          value={reading?.id}
          onChange={list.choose}
        />
      )}
      {problem
        ? text.trim() && <p data-tone="loss">{problem}</p>
        : reading && <Preview {...{ reading, introduce }} />}
    </>
  );
}
