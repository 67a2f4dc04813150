import { useEffect, useMemo, useRef } from 'preact/hooks';
import { counted } from '../../../shared/counted.ts';
import { totalOf } from '../../../shared/engine/score.ts';
import { goldForTime, goldForOverkill, nextDoubling } from '../../../shared/modes/run/economy.ts';
import { type Way, WAYS } from '../../../shared/modes/run/launch.ts';
import { GRACE_SECONDS } from '../../../shared/modes/run/pages.ts';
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
import { Emoji } from '../../widgets/emoji.tsx';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { useShortcuts } from '../../widgets/use-shortcuts.ts';
import { whole } from '../scoreboards/figures.ts';
import { Earners, Tally, useScoreboard } from '../scoreboards/round-board.tsx';
import { useMoves } from './use-moves.ts';

/** The last picture stays this long before the breakdown replaces it. */
const LINGER_SECONDS = 0.8;
/** The server's clock runs on while a nudge is fetched, and a cash-out needs a second to reach it. */
const MOST_LAG_SECONDS = GRACE_SECONDS - 1;
const SPEEDS = [1, 2, 4];

const speed = remembered('run-speed', 1, (value) => SPEEDS.includes(value as number));

const ARROWS: Record<Way, { emoji: string; key: string }> = {
  left: { emoji: '⬅️', key: 'ArrowLeft' },
  up: { emoji: '⬆️', key: 'ArrowUp' },
  right: { emoji: '➡️', key: 'ArrowRight' },
};

/** A round as it is played. Its whole track is here at once, and is fetched again after each nudge. */
export function Playing({ session, projector }: { session: RunSession; projector: Projector }) {
  const { own, view, choose, refusal } = useMoves(session);
  const { terms, nudged = [] } = view;
  const { value: playhead, problem } = useLoaded(async () => {
    const bytes = await fetchRoundTrack(session.page.peek().id, terms.round);
    return Playhead.of(bytes);
  }, [nudged.length]);
  const begun = useRef(false);
  const transport = useMemo(() => new Transport({ runsUnseen: true }), []);
  const cashOutButton = useRef<HTMLButtonElement>(null);
  const live = useScoreboard(projector);
  const timeUp = useFrame(projector, ({ showTime }) => showTime > terms.seconds + LINGER_SECONDS);
  const { score } = totalOf(live?.lines ?? []);
  const past = score >= terms.target;

  useEffect(() => {
    if (!playhead) return;
    // A nudge has paused it, even one that came before the first track.
    transport.play();
    if (begun.current) {
      const earliest = session.showSeconds - MOST_LAG_SECONDS;
      if (transport.showTime() < earliest) transport.seek(earliest);
      return projector.goOnWith(playhead);
    }
    begun.current = true;
    transport.seek(session.showSeconds);
    projector.play(playhead, transport, { steered: true });
    cashOutButton.current?.focus({ preventScroll: true });
  }, [playhead]);
  useEffect(() => transport.setSpeed(own ? speed.value : 1), [speed.value]);
  useEffect(() => (past ? playSound('callout') : undefined), [past]);
  useEffect(() => (timeUp ? choose(null, { kind: 'finish' }) : undefined), [timeUp]);

  const tickOnShow = () => Math.floor((projector.playhead?.time ?? 0) * TICKS_PER_SECOND);
  const cashOut = (button: Element) => choose(button, { kind: 'finish', tick: tickOnShow() });

  const nudgesLeft = (terms.nudges ?? 0) - nudged.length;
  /** The picture waits for the round as it goes on from here. */
  function nudge(way: Way): void {
    if (!own || nudgesLeft <= 0 || timeUp || !transport.playing.peek()) return;
    transport.pause();
    playSound('dash');
    const tick = tickOnShow() + 1;
    const before = nudged.length;
    void session
      .choose({ kind: 'nudge', tick, way })
      .catch(() => playSound('refuse'))
      .then(() => session.page.peek().view.nudged?.length === before && transport.play());
  }
  const ways = own ? WAYS : [];
  useShortcuts(ways.map((way) => ({ key: ARROWS[way].key, run: () => nudge(way), once: true })));
  useEffect(() => (problem ? transport.play() : undefined), [problem]);

  const secondsLeft = live?.secondsLeft ?? terms.seconds;
  const bonus =
    goldForTime(secondsLeft) + (terms.overkill ? goldForOverkill(score, terms.target) : 0);
  const nextMark = nextDoubling(score, terms.target);
  const orWait =
    terms.overkill && nextMark ? `wait: ${whole(nextMark)} pays $2 more` : 'let the score run';
  const advice = past
    ? `Past the target! Cash out for $1 each 2 s left, or ${orWait}.`
    : `Chips × mult must reach ${whole(terms.target)} before time is up.${own && nudgesLeft > 0 ? ' The arrows nudge every ball.' : ''}`;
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
          {terms.nudges && (
            <div class="nudges" role="group" aria-label="Nudge the balls">
              {counted(nudgesLeft, 'nudge')}
              {WAYS.map((way) => (
                <Button
                  key={way}
                  repeatable
                  label={`Nudge ${way}`}
                  disabled={nudgesLeft <= 0 || timeUp}
                  onClick={() => nudge(way)}
                >
                  <Emoji of={ARROWS[way].emoji} />
                </Button>
              ))}
            </div>
          )}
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
