import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { InputError } from '../../../shared/input-error.ts';
import { ABOUT } from '../../../shared/modes/about.ts';
import { entrantsIn, marblesFor, sizeInWords } from '../../../shared/modes/race/draw.ts';
import { Choice } from '../../widgets/choice.tsx';
import { DrawRulesFields, USUAL_RULES } from '../../widgets/draw-rules.tsx';
import { NameList, useNameList } from '../../widgets/name-list.tsx';
import { Form } from './action.tsx';
import type { Desk } from './desk.ts';
import { useLayouts } from './use-layouts.ts';
import { useStaging } from './use-staging.ts';

const MODES = [
  { value: 'royale', content: 'Royale' },
  { value: 'tournament', content: 'Tournament' },
  { value: 'heptagon', content: 'Heptagon' },
  { value: 'race', content: 'Prize draw' },
] as const;

/** It outlasts a look at another tab. It never leaves the browser: only the names read from it do. */
const pasted = signal('');

const introduce = (count: number): string =>
  count === 1 ? 'Everyone will see this name:' : `Everyone will see these ${count} names:`;

export function PastedNames({ desk }: { desk: Desk }) {
  const text = pasted.value;
  const [mode, setMode] = useState<(typeof MODES)[number]['value']>('royale');
  const [rules, setRules] = useState(USUAL_RULES);
  const { courses } = useLayouts();
  const { stage, whenItPlays } = useStaging(desk);
  const { most } = ABOUT[mode].fighters;

  const list = useNameList(text, (names) => {
    if (mode === 'race') marblesFor(entrantsIn(names), rules.winners);
    else if (names.length > most)
      throw new InputError(`That is ${names.length} names, and a match takes ${most} at most.`);
  });

  async function enter(): Promise<string> {
    const cast = list.names().map((name) => ({ name }));
    await stage(mode === 'race' ? { mode, ...rules } : { mode }, cast);
    if (pasted.value === text) pasted.value = '';
    return `${cast.length} entered.`;
  }

  return (
    <Form verb="Enter them" run={enter} afterwards={whenItPlays}>
      <NameList
        {...{ list, introduce }}
        label={`One name a line, or cells from a spreadsheet. Up to ${most.toLocaleString('en')}.`}
        onChange={(typed) => (pasted.value = typed)}
      />
      <Choice bare label="They take part in a" options={MODES} value={mode} onChange={setMode} />
      {mode === 'race' && (
        <>
          <DrawRulesFields {...{ rules, courses }} onChange={setRules} />
          <p class="soft">
            A marble race picks the winners. Ann*3 gives Ann three marbles.
            {list.reading &&
              !list.problem &&
              ` This list has ${sizeInWords(entrantsIn(list.reading.names))}.`}
          </p>
        </>
      )}
    </Form>
  );
}
