import { useMemo } from 'preact/hooks';
import type { Chart, Mark, Step } from '../../../shared/replay/chart.ts';
import { sideStyle } from '../../juice/sides.ts';
import { MOMENT_SECONDS, momentText } from './moments.ts';
import './timeline.css';

// The drawing is stretched to its box. Curves take the top, and marks have a lane under them.
const WIDTH = 1000;
const CURVES = { full: 6, beaten: 64 };
const LANE = { top: 70, bottom: 100 };
/** With more sides than this, all but the winner's curve are faint. */
const MOST_BOLD_CURVES = 4;
const ARROW_SECONDS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

function Drawing({
  chart: { curves, marks, outcome, colours },
  end,
}: {
  chart: Chart;
  end: number;
}) {
  const x = (seconds: number) => ((seconds / (end || 1)) * WIDTH).toFixed(1);
  const y = (strength: number) => CURVES.beaten + (CURVES.full - CURVES.beaten) * strength;

  function curvePath(curve: Step[]): string {
    const steps = curve.map(([at, strength], i) =>
      i === 0 ? `M0 ${y(strength)}` : `H${x(at)}V${y(strength).toFixed(1)}`,
    );
    return steps.join('') + (curve.at(-1)?.[1] ? `H${WIDTH}` : '');
  }

  // Two sides have half of the lane each.
  function markPath({ seconds, side, knockout }: Mark): string {
    const middle = (LANE.top + LANE.bottom) / 2;
    const halved = curves.length === 2 && !knockout;
    const top = halved && side === 1 ? middle : knockout ? CURVES.beaten : LANE.top;
    return `M${x(seconds)} ${top}V${halved && side === 0 ? middle : LANE.bottom}`;
  }

  const sides = [...curves.entries()].toSorted(
    ([a], [b]) => Number(a === outcome?.winner) - Number(b === outcome?.winner),
  );
  const marksOn = Map.groupBy(marks, ({ side }) => side);
  return (
    <svg viewBox={`0 0 ${WIDTH} ${LANE.bottom}`} preserveAspectRatio="none" aria-hidden>
      <rect y={LANE.top} width={WIDTH} height={LANE.bottom - LANE.top} />
      {sides.map(([side, curve]) => (
        <g
          key={side}
          data-tint={sideStyle(side, colours?.[side]).tint}
          data-faint={curves.length > MOST_BOLD_CURVES && side !== outcome?.winner}
        >
          <path class="timeline-marks" d={marksOn.get(side)?.map(markPath).join('')} />
          <path class="timeline-curve" d={curvePath(curve)} />
        </g>
      ))}
    </svg>
  );
}

interface TimelineProps {
  chart: Chart;
  time: number;
  end: number;
  onSeek: (seconds: number) => void;
}

/** The seek bar, drawn as each side's health over the blows that it took. */
export function Timeline({ chart, time, end, onSeek }: TimelineProps) {
  const drawing = useMemo(() => <Drawing chart={chart} end={end} />, [chart]);

  // The bar's own step is too fine for an arrow key.
  function nudge(event: KeyboardEvent): void {
    const seconds = ARROW_SECONDS[event.key];
    if (seconds === undefined) return;
    event.preventDefault();
    onSeek(time + seconds);
  }

  return (
    <div class="timeline">
      {drawing}
      <span class="timeline-ahead" style={{ translate: `${(time / (end || 1)) * 100}%` }} />
      <input
        type="range"
        min={0}
        max={end}
        step={MOMENT_SECONDS}
        value={time}
        aria-label="Seek"
        aria-valuetext={momentText(time)}
        onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
        onKeyDown={nudge}
      />
    </div>
  );
}
