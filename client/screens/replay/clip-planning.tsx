import { type ClipPlan, FORMATS, FRAME_RATES, LONGEST, SHAPES } from '../../../shared/api/clip.ts';
import { sum } from '../../../shared/betting/pool.ts';
import { type ClipPart, spansOf, usualTitle } from '../../clip/clip.ts';
import { Button } from '../../widgets/button.tsx';
import { Choice } from '../../widgets/choice.tsx';
import { MainAction } from '../../widgets/dialog.tsx';
import { TextField } from '../../widgets/field.tsx';
import { Slider } from '../../widgets/slider.tsx';
import { Toggle } from '../../widgets/toggle.tsx';
import { momentText, toMoment } from './moments.ts';

const SHORTEST_SECONDS = 0.5;
const STEP_SECONDS = 0.1;
const FINISH_SECONDS = 10;

const optionsOf = <T extends string>(names: Record<T, string>) =>
  (Object.keys(names) as T[]).map((value) => ({ value, content: names[value] }));

const SIZES = ([720, 1080] as const).map((value) => ({
  value,
  content: `${value}p, ${FRAME_RATES[value]} fps`,
}));

interface PlanningProps {
  parts: ClipPart[];
  plan: ClipPlan;
  /** The one on show behind the dialog. */
  moment: number;
  onChange: (plan: ClipPlan) => void;
}

function Stretch({ parts: [part], plan, moment, onChange }: PlanningProps) {
  // Rounded up, so that the slider can reach the very end.
  const end = toMoment(
    Math.ceil((part?.recording.playhead.end ?? 0) / STEP_SECONDS) * STEP_SECONDS,
  );
  const change = (fields: Partial<ClipPlan>) => onChange({ ...plan, ...fields });
  const slider = { step: STEP_SECONDS, format: momentText, min: 0, max: end };
  function setFrom(wanted: number): void {
    const from = Math.max(0, Math.min(wanted, end - SHORTEST_SECONDS));
    change({ from, to: Math.max(plan.to, from + SHORTEST_SECONDS) });
  }
  function setTo(wanted: number): void {
    const to = Math.max(wanted, SHORTEST_SECONDS);
    change({ to, from: Math.min(plan.from, to - SHORTEST_SECONDS) });
  }

  return (
    <>
      <div class="row clip-presets">
        <Button size="small" onClick={() => change({ from: 0, to: end })}>
          The whole fight
        </Button>
        <Button
          size="small"
          onClick={() => change({ from: Math.max(0, end - FINISH_SECONDS), to: end })}
        >
          The finish
        </Button>
        {moment > 0 && (
          <Button size="small" onClick={() => setFrom(moment)}>
            From {momentText(moment)}
          </Button>
        )}
      </div>
      <div>
        <Slider {...slider} label="From" value={plan.from} onChange={setFrom} />
        <Slider {...slider} label="To" value={plan.to} onChange={setTo} />
      </div>
    </>
  );
}

export function Planning({ onStart, ...props }: PlanningProps & { onStart: () => void }) {
  const { parts, plan, onChange } = props;
  const change = (fields: Partial<ClipPlan>) => onChange({ ...plan, ...fields });
  return (
    <>
      {parts.length === 1 && <Stretch {...props} />}
      <div class="clip-words">
        <TextField
          label="Title"
          placeholder={usualTitle(parts)}
          maxLength={LONGEST.title}
          value={plan.title}
          onChange={(title) => change({ title })}
        />
        <TextField
          label="Your handle"
          placeholder="@you"
          maxLength={LONGEST.handle}
          value={plan.handle}
          onChange={(handle) => change({ handle })}
        />
      </div>
      <div class="clip-choices">
        <Choice
          bare
          label="Shape"
          options={optionsOf(SHAPES)}
          value={plan.shape}
          onChange={(shape) => change({ shape })}
        />
        <Choice
          bare
          label="Format"
          options={optionsOf(FORMATS)}
          value={plan.format}
          onChange={(format) => change({ format })}
        />
        <Choice
          bare
          label="Size"
          options={SIZES}
          value={plan.size}
          onChange={(size) => change({ size })}
        />
      </div>
      <Toggle label="Music" value={plan.music} onChange={(music) => change({ music })} />
      <MainAction>
        <Button tint="green" onClick={onStart}>
          Export {sum(spansOf(parts, plan).map(({ seconds }) => seconds)).toFixed(1)} seconds
        </Button>
      </MainAction>
    </>
  );
}
