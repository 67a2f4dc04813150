import { useEffect, useState } from 'preact/hooks';
import { InputError } from '../../../shared/input-error.ts';
import type { RunPage } from '../../../shared/modes/run/pages.ts';
import { clearedIn, ROUNDS_TO_WIN } from '../../../shared/modes/run/terms.ts';
import { playSound } from '../../audio/sound.ts';
import { fetchRunRecord, roundReplayUrl } from '../../net/run-api.ts';
import { Button, LinkButton } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { Choice } from '../../widgets/choice.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { useRequest } from '../../widgets/use-request.ts';
import { whole } from '../scoreboards/figures.ts';
import { Breakdown } from './breakdown.tsx';
import { Deck } from './deck.tsx';
import { RoundReplay } from './round-replay.tsx';
import { StartButton } from './start-button.tsx';

const fetchVerifier = () =>
  import('../../../shared/modes/run/verify.ts').catch(() => {
    throw new InputError('The verifier could not be loaded. Check your connection.');
  });

/** Deals and plays the run again in this browser. */
function Verifier({ page: { id, commitment, revealed, view } }: { page: RunPage }) {
  const { send, refusal } = useRequest();
  const [finding, setFinding] = useState<string>();

  async function verify(): Promise<void> {
    setFinding('Playing it again…');
    const [{ verifyRun }, record] = await Promise.all([fetchVerifier(), fetchRunRecord(id)]);
    const { ok, reason } = verifyRun(record, { commitment, rounds: view.rounds });
    setFinding(`${ok ? 'Verified' : 'Not verified'}: ${reason}.`);
  }

  if (!revealed) return <p class="soft">Others can watch and verify it once the day is over.</p>;
  return (
    <div class="row">
      <Button onClick={(button) => send(button, verify)}>Verify this run</Button>
      <p role="status" class="soft">
        {refusal ?? finding}
      </p>
    </div>
  );
}

function verdictOn({ view: { phase, rounds, calledOff } }: RunPage): {
  emoji: string;
  words: string;
} {
  const cleared = clearedIn(rounds);
  if (cleared > ROUNDS_TO_WIN) return { emoji: '🏆', words: `Won, with ${cleared} rounds cleared` };
  if (cleared === ROUNDS_TO_WIN) return { emoji: '🏆', words: 'Won!' };
  if (calledOff) return { emoji: '🚧', words: `Round ${cleared + 1} could not be played` };
  const last = rounds[cleared];
  if (phase !== 'over') return { emoji: '⏸️', words: `Left before round ${cleared + 1}` };
  if (!last) return { emoji: '🏳️', words: 'Given up' };
  return { emoji: '💀', words: `${whole(last.target - last.score)} short in round ${last.round}` };
}

/** A run that is over or was left: how far it got, and each round to read or to watch again. */
export function Ending({ page, onResume }: { page: RunPage; onResume?: () => void }) {
  const { id, own, revealed, view } = page;
  const { rounds, deck } = view;
  const [round, setRound] = useState(rounds.length);
  const [watching, setWatching] = useState(false);
  const report = rounds[round - 1];
  const { emoji, words } = verdictOn(page);
  useEffect(() => (emoji === '💀' ? playSound('lose') : undefined), []);

  const watchNext = () => (round < rounds.length ? setRound(round + 1) : setWatching(false));
  return (
    <div class="stack run-counter">
      <h2 class="shout run-verdict">
        <Emoji of={emoji} /> {words}
      </h2>
      <div class="run-actions">
        <LinkButton size="large" tint="white" href="run">
          Decks & leaderboard
        </LinkButton>
        {own && view.phase !== 'over' && (
          <Button size="large" tint="white" onClick={onResume}>
            Play on, unranked
          </Button>
        )}
        <StartButton daily={false} setup={own && page.day === null ? view.setup : undefined}>
          {own ? 'New run' : 'Play a run'}
        </StartButton>
      </div>
      <div class="run-columns">
        {report && (
          <Card title={`Round ${round}`}>
            <Choice
              bare
              label="Round"
              options={rounds.map((each) => ({ value: each.round, content: each.round }))}
              value={round}
              onChange={setRound}
            />
            <Breakdown key={round} report={report} />
            <div class="row">
              <Button tint="blue" onClick={() => setWatching(!watching)}>
                {watching ? 'Stop' : 'Watch from here'}
              </Button>
              {revealed && (
                <LinkButton href={roundReplayUrl(id, round).href} download="">
                  Download
                </LinkButton>
              )}
            </div>
            <Verifier page={page} />
          </Card>
        )}
        {watching ? (
          <RoundReplay key={round} run={id} round={round} onEnd={watchNext} />
        ) : (
          <Deck deck={deck} />
        )}
      </div>
    </div>
  );
}
