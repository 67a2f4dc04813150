import { useEffect, useRef } from 'preact/hooks';
import type { RoundReport } from '../../../shared/modes/run/state.ts';
import { ROUNDS_TO_WIN } from '../../../shared/modes/run/terms.ts';
import { playSound } from '../../audio/sound.ts';
import type { RunSession } from '../../net/run-session.ts';
import { Button } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { RichText } from '../../widgets/rich-text.tsx';
import { PaySlip } from '../cards/pay-slip.tsx';
import { Breakdown } from './breakdown.tsx';
import { useMoves } from './use-moves.ts';

/** What a cleared round scored and paid. After the last one, the choice to stop or go on. */
export function Payout({ session, report }: { session: RunSession; report: RoundReport }) {
  const { own, choose, refusal } = useMoves(session);
  const { round, pay } = report;
  const won = round === ROUNDS_TO_WIN;
  const onward = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    playSound('win');
    onward.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div class="stack run-counter">
      {won && (
        <h2 class="shout run-verdict" data-tint="yellow">
          <Emoji of="🏆" /> <RichText text="The run is won!" effect="wave" />
        </h2>
      )}
      <div class="run-columns">
        <Card title={`Round ${round} cleared`} tint="green">
          <Breakdown report={report} />
        </Card>
        <Card title="Gold">
          <PaySlip pay={pay} />
          {refusal && <p role="alert">{refusal}</p>}
        </Card>
      </div>
      {own && (
        <div class="run-actions run-sticky">
          {won && (
            <Button
              size="large"
              tint="yellow"
              onClick={(button) => choose(button, { kind: 'retire' })}
            >
              Stop here
            </Button>
          )}
          <Button
            size="large"
            tint="green"
            ref={onward}
            onClick={(button) => choose(button, { kind: 'collect' })}
          >
            {won ? 'Go endless' : 'To the shop'}
          </Button>
        </div>
      )}
    </div>
  );
}
