import { useLayoutEffect, useRef } from 'preact/hooks';
import { COMBO_TIERS, tierOf, totalOf } from '../../../shared/engine/score.ts';
import type { ScoreLine } from '../../../shared/modes/run/gauges.ts';
import type { Projector } from '../../show/projector.ts';
import { type LiveScore, liveScoreIn } from '../../show/scoreboard.ts';
import { sameData, useFrame } from '../../show/use-frame.ts';
import { Bar } from '../../widgets/bar.tsx';
import { Counter } from '../../widgets/counter.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { move } from '../../widgets/feedback.ts';
import { partsOf, rough, whole } from './figures.ts';
import './round-board.css';

const POP_MS = 180;

/** The scoreboard of whichever round the projector is showing. */
export const useScoreboard = (projector: Projector): LiveScore | undefined =>
  useFrame(projector, ({ scene, time }) => liveScoreIn(scene, time), sameData);

/** Chips × mult, and how far that is towards the target. */
export function Tally(
  props: Pick<LiveScore, 'lines' | 'target' | 'combo' | 'secondsLeft'> & {
    gold?: number;
    round?: number;
  },
) {
  const { lines, target, combo, secondsLeft, gold, round } = props;
  const { chips, mult, xmult, score } = totalOf(lines);
  const past = score >= target;
  return (
    <div class="tally">
      <span class="tally-box" data-tint="blue">
        <Counter value={chips} format={whole} />
        <small>chips</small>
      </span>
      ×
      <span class="tally-box" data-tint="red">
        <Counter value={mult * xmult} format={rough} />
        <small>mult</small>
      </span>
      <span
        class="tally-box tally-combo"
        data-tier={COMBO_TIERS[tierOf(combo) - 1]}
        key={tierOf(combo)}
      >
        <span>{combo}</span>
        <small>combo</small>
      </span>
      <span
        class="tally-box tally-clock"
        role="timer"
        data-tint={secondsLeft < 4 && !past ? 'orange' : 'white'}
      >
        <span>{secondsLeft}</span>
        <small>left</small>
      </span>
      <Bar
        label="Score"
        value={Math.min(score, target)}
        max={target}
        tint={past ? 'green' : 'yellow'}
      >
        <Counter value={score} format={whole} /> / {whole(target)}
        {gold !== undefined && ` in round ${round} · $${gold}`}
      </Bar>
    </div>
  );
}

/** For a round that is shown anywhere but in a run's own page. */
export function RoundBoard({ projector }: { projector: Projector }) {
  const live = useScoreboard(projector);
  return live && <Tally {...live} />;
}

function Earner({ line }: { line: ScoreLine }) {
  const art = useRef<HTMLSpanElement>(null);
  const parts = partsOf(line);
  useLayoutEffect(() => {
    if (parts.length > 0)
      move(art.current, { scale: ['1.25', '1'], rotate: ['-8deg', '0deg'] }, POP_MS);
  }, [line.chips, line.mult, line.xmult, line.gold]);
  return (
    <li class="card earner">
      <span class="earner-art" ref={art}>
        <Emoji of={line.emoji} />
      </span>
      <bdi class="one-line">{line.name}</bdi>
      {parts.map(({ tint, text, unit }) => (
        <b key={tint} data-tint={tint}>
          {text}
          <span class="spoken"> {unit}</span>
        </b>
      ))}
    </li>
  );
}

/** The cards in play, each jumping as it earns. */
export const Earners = ({ lines }: { lines: readonly ScoreLine[] }) => (
  <ul class="earners" aria-label="Cards in play">
    {lines.map((line, i) => (
      <Earner key={i} line={line} />
    ))}
  </ul>
);
