// Who is left out of a draw for having won an earlier one. A name is all that there is to go by.
import { useState } from 'preact/hooks';
import { isolatedList } from '../../../shared/api/library.ts';
import { InputError } from '../../../shared/input-error.ts';
import { winnersOf } from '../../../shared/modes/race/heats.ts';
import { Choice } from '../../widgets/choice.tsx';
import { withEmoji } from '../../widgets/emoji-text.tsx';
import { Toggle } from '../../widgets/toggle.tsx';
import { earlierWinners, latest, latestNames, leavingOutWinners, listText } from './kept.ts';

type Answer = 'same' | 'others';

const ANSWERS = [
  { value: 'same', content: 'Yes, leave them out' },
  { value: 'others', content: 'No, keep them in' },
] as const;

export function useEarlierWinners() {
  // An answer holds for the text that it was given for.
  const [given, setGiven] = useState<{ text: string; answer: Answer }>();
  const text = listText.value;
  const answer = given?.text === text ? given.answer : undefined;
  const lastWinners = latest.value ? winnersOf(latest.value.heats).map(({ name }) => name) : [];
  const won = new Set([...earlierWinners.value, ...lastWinners]);

  /** A name is surely its winner's only in the list that it was last drawn from, with any latecomers below. */
  function sortOut(names: string[]) {
    const sameList = latestNames.value.every((name, i) => name === names[i]);
    const known = new Set(sameList ? latestNames.value : []);
    const winners = names.filter((name) => won.has(name));
    const same = winners.filter((name) => known.has(name) || answer === 'same');
    const unsure = winners.filter((name) => !known.has(name));
    return { unsure, leftOut: leavingOutWinners.value ? same : [] };
  }

  return {
    count: won.size,
    answer,
    sortOut,
    onAnswer: (next: Answer) => setGiven({ text, answer: next }),
    /** As a draw from these names starts. Throws an InputError if it needs an answer first. */
    keep(names: string[]): void {
      const { unsure } = sortOut(names);
      const open = unsure.length > 0 && !answer;
      if (open && leavingOutWinners.value)
        throw new InputError('First say whether those names are the earlier winners.');
      const others = answer === 'others' ? unsure : [];
      earlierWinners.value = [...won].filter((name) => !others.includes(name));
      latestNames.value = open ? [] : names;
    },
  };
}

interface EarlierWinnersProps {
  winners: ReturnType<typeof useEarlierWinners>;
  names: string[];
}

export function EarlierWinners({ winners, names }: EarlierWinnersProps) {
  if (winners.count === 0) return null;
  const { unsure, leftOut } = winners.sortOut(names);
  return (
    <>
      <Toggle
        label={`Leave out earlier winners (${winners.count})`}
        value={leavingOutWinners.value}
        onChange={(on) => (leavingOutWinners.value = on)}
      />
      {unsure.length > 0 && leavingOutWinners.value && (
        <Choice
          label={`The list has changed since ${isolatedList(unsure)} won. Same ${unsure.length === 1 ? 'person' : 'people'}?`}
          options={ANSWERS}
          value={winners.answer}
          onChange={winners.onAnswer}
        />
      )}
      {leftOut.length > 0 && (
        <p class="soft">Not in this draw: {withEmoji(isolatedList(leftOut))}.</p>
      )}
    </>
  );
}
