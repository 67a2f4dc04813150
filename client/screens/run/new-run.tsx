import { useState } from 'preact/hooks';
import {
  type Bests,
  DECK_NAMES,
  DECKS,
  type Setup,
  STAKES,
  USUAL_SETUP,
  whyLocked,
} from '../../../shared/modes/run/setup.ts';
import { Choice } from '../../widgets/choice.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { StartButton } from './start-button.tsx';

/** The choice of a starting deck and a stake. Those that are locked can be read, and say how to open them. */
export function NewRun({ bests }: { bests: Bests }) {
  const [setup, setSetup] = useState(USUAL_SETUP);
  const isLocked = (part: Partial<Setup>) =>
    whyLocked({ ...USUAL_SETUP, ...part }, bests) !== undefined;
  const locked = whyLocked(setup, bests);
  const hardships = STAKES.slice(Math.min(1, setup.stake - 1), setup.stake);
  return (
    <>
      <Choice
        label="Starting deck"
        options={DECK_NAMES.map((deck) => ({
          value: deck,
          content: (
            <>
              <Emoji of={isLocked({ deck }) ? '🔒' : DECKS[deck].emoji} /> {DECKS[deck].name}
            </>
          ),
        }))}
        value={setup.deck}
        onChange={(deck) => setSetup({ ...setup, deck })}
      />
      <Choice
        label="Stake"
        options={STAKES.map(({ name }, i) => ({
          value: i + 1,
          content: (
            <>
              {isLocked({ stake: i + 1 }) && <Emoji of="🔒" />} {name}
            </>
          ),
        }))}
        value={setup.stake}
        onChange={(stake) => setSetup({ ...setup, stake })}
      />
      <p role="status" class="soft">
        {[DECKS[setup.deck], ...hardships].map(({ text }) => text).join(' ')}{' '}
        {locked && <span data-tone="loss">{locked}</span>}
      </p>
      <StartButton daily={false} setup={setup} disabled={locked !== undefined}>
        Start a run
      </StartButton>
    </>
  );
}
