import { useEffect, useMemo, useRef } from 'preact/hooks';
import { totalOf } from '../../../shared/engine/score.ts';
import { goldForTime } from '../../../shared/modes/run/economy.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { TICKS_PER_SECOND } from '../../../shared/track/ticks.ts';
import { playSound } from '../../audio/sound.ts';
import { fetchRoundTrack } from '../../net/run-api.ts';
import type { RunSession } from '../../net/run-session.ts';
import type { Projector } from '../../show/projector.ts';
import { remembered } from '../../show/remembered.ts';
import { Transport } from '../../show/transport.ts';
import { useFrame } from '../../show/use-frame.ts';
import { Button } from '../../widgets/button.tsx';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { whole } from '../scoreboards/figures.ts';
import { Earners, Tally, useScoreboard } from '../scoreboards/round-board.tsx';
import { useMoves } from './use-moves.ts';

/** The last picture stays this long before the breakdown replaces it. */
const LINGER_SECONDS = 0.8;
const SPEEDS = [1, 2, 4];

const speed = remembered('run-speed', 1, (value) => SPEEDS.includes(value as number));

/** A round as it is played. Its whole track is here at once, because nothing can change it now. */
export function Playing({ session, projector }: { session: RunSession; projector: Projector }) {
  const { own, view, choose, refusal } = useMoves(session);
  const { terms } = view;
  const { value: playhead, problem } = useLoaded(async () =>
    Playhead.of(await fetchRoundTrack(session.page.peek().id, terms.round)),
  );
  const transport = useMemo(() => new Transport(), []);
  const cashOutButton = useRef<HTMLButtonElement>(null);
  const live = useScoreboard(projector);
  const timeUp = useFrame(projector, ({ showTime }) => showTime > terms.seconds + LINGER_SECONDS);
  const past = totalOf(live?.lines ?? []).score >= terms.target;

  useEffect(() => {
    if (!playhead) return;
    transport.seek(session.showSeconds);
    projector.play(playhead, transport, { steered: true });
    cashOutButton.current?.focus({ preventScroll: true });
  }, [playhead]);
  useEffect(() => transport.setSpeed(own ? speed.value : 1), [speed.value]);
  useEffect(() => (past ? playSound('callout') : undefined), [past]);
  useEffect(() => (timeUp ? choose(null, { kind: 'finish' }) : undefined), [timeUp]);

  function cashOut(button: Element): void {
    choose(button, { kind: 'finish', tick: Math.floor((playhead?.time ?? 0) * TICKS_PER_SECOND) });
  }

  const secondsLeft = live?.secondsLeft ?? terms.seconds;
  const bonus = goldForTime(secondsLeft);
  const advice = past
    ? 'Past the target! Cash out for $1 each 2 s left, or let the score run.'
    : `Chips × mult must reach ${whole(terms.target)} before time is up.`;
  return (
    <div class="run-layer">
      <div class="run-tally">
        <Tally
          lines={live?.lines ?? []}
          target={terms.target}
          combo={live?.combo ?? 0}
          secondsLeft={secondsLeft}
        />
      </div>
      <div class="run-over-stage">{past && <p class="shout run-cleared">Cleared!</p>}</div>
      <div class="run-earners">
        <Earners lines={live?.lines ?? []} />
      </div>
      <div class="run-advice" role="status">
        <p class="run-coach">
          {problem ?? refusal ?? (own || !past ? advice : 'Past the target!')}
        </p>
      </div>
      {own && (
        <div class="run-controls">
          <div class="run-actions">
            <Button
              size="large"
              tint="white"
              repeatable
              onClick={() => (speed.value = SPEEDS[SPEEDS.indexOf(speed.value) + 1] ?? 1)}
            >
              Speed {speed.value}×
            </Button>
            <Button
              size="large"
              tint="green"
              ref={cashOutButton}
              disabled={!past && !timeUp}
              onClick={cashOut}
            >
              {timeUp ? 'Go on' : `Cash out${past && bonus > 0 ? ` +$${bonus}` : ''}`}
            </Button>
          </div>
        </div>
      )}
    </div>
  );
}
