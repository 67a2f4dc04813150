import './clip-maker.css';
import { useEffect, useRef, useState } from 'preact/hooks';
import { InputError } from '../../../shared/input-error.ts';
import { type ClipPlan, FORMATS, FRAME_RATES, SHAPES, spanOf } from '../../clip/clip.ts';
import type { Clip } from '../../clip/export-clip.ts';
import type { Recording } from '../../show/recording.ts';
import { Bar } from '../../widgets/bar.tsx';
import { Button, LinkButton } from '../../widgets/button.tsx';
import { Choice } from '../../widgets/choice.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { percent } from '../../widgets/numbers.ts';
import { Slider } from '../../widgets/slider.tsx';
import { momentText, toMoment } from './moments.ts';

const SHORTEST_SECONDS = 0.5;
const STEP_SECONDS = 0.1;
const FINISH_SECONDS = 10;
const PREVIEW_EVERY = 0.02;

const optionsOf = <T extends string>(names: Record<T, string>) =>
  (Object.keys(names) as T[]).map((value) => ({ value, content: names[value] }));

const SIZES = ([720, 1080] as const).map((value) => ({
  value,
  content: `${value}p, ${FRAME_RATES[value]} fps`,
}));

/** Letters and digits of the names, which is safe on any disk. */
const fileNameOf = ({ title }: Recording, { format }: ClipPlan): string =>
  `${
    title
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.slice(0, 8)
      .join('-') ?? 'clip'
  }.${format}`;

interface StepProps {
  recording: Recording;
  plan: ClipPlan;
}

interface PlanningProps extends StepProps {
  /** The one on show behind the dialog. */
  moment: number;
  onChange: (plan: ClipPlan) => void;
  onStart: () => void;
}

function Planning({ recording, plan, moment, onChange, onStart }: PlanningProps) {
  // Rounded up, so that the slider can reach the very end.
  const end = toMoment(Math.ceil(recording.playhead.end / STEP_SECONDS) * STEP_SECONDS);
  const change = (part: Partial<ClipPlan>) => onChange({ ...plan, ...part });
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
      <Button tint="green" onClick={onStart}>
        Export {spanOf(recording.playhead, plan).seconds.toFixed(1)} seconds
      </Button>
    </>
  );
}

/** Works for as long as it is rendered. */
function Making(props: StepProps & { onDone: (result: Clip | string) => void }) {
  const { recording, plan, onDone } = props;
  const [share, setShare] = useState(0);
  const preview = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    let shown = -Infinity;
    function onFrame(done: number, frame: HTMLCanvasElement): void {
      const canvas = preview.current;
      if (!canvas || (done - shown < PREVIEW_EVERY && done < 1)) return;
      setShare((shown = done));
      canvas.width = Math.round((canvas.height * frame.width) / frame.height);
      canvas.getContext('2d')?.drawImage(frame, 0, 0, canvas.width, canvas.height);
    }
    const match = { track: recording.replay.track, lineup: recording.lineup };
    import('../../clip/export-clip.ts')
      .then(({ exportClip }) => exportClip(match, plan, { signal, onFrame }))
      .then(onDone, (error: Error) => {
        if (signal.aborted) return;
        const fit = error instanceof InputError;
        onDone(fit ? error.message : `The clip could not be made: ${error.message}`);
      });
    return () => leaving.abort();
  }, []);

  return (
    <>
      <canvas class="clip-preview" ref={preview} height={360} aria-hidden />
      <Bar label="Progress" value={Math.round(share * 100)} max={100} tint="green">
        {share < 1 ? percent(share) : 'Adding the sound…'}
      </Bar>
    </>
  );
}

function Finished({ recording, plan, clip }: StepProps & { clip: Clip }) {
  const [url] = useState(() => URL.createObjectURL(clip.file));
  useEffect(() => () => URL.revokeObjectURL(url), []);
  return (
    <>
      <video class="clip-preview" src={url} controls loop playsInline aria-label="The clip" />
      {clip.unusual && plan.format === 'mp4' && (
        <p class="soft">
          This browser lacks H.264 or AAC, so the clip uses VP9, AV1 or Opus instead. Some sites and
          phones refuse those in an MP4.
        </p>
      )}
      <LinkButton tint="green" href={url} download={fileNameOf(recording, plan)}>
        Save the clip ({(clip.file.size / 1e6).toFixed(1)} MB)
      </LinkButton>
    </>
  );
}

/** Why this browser can make no clip at all. */
function obstacle(): string | undefined {
  if (!isSecureContext) {
    return 'Browsers make video only on an HTTPS address or on localhost, and this is plain HTTP. Download the replay, and open the file under Replays on such an address: the host’s own machine has one.';
  }
  if ('VideoEncoder' in window && 'AudioEncoder' in window) return undefined;
  return 'This browser cannot encode video with sound. Try a newer one.';
}

interface ClipMakerProps {
  recording: Recording;
  moment: number;
  onClose: () => void;
}

export function ClipMaker({ recording, moment, onClose }: ClipMakerProps) {
  const [plan, setPlan] = useState<ClipPlan>({
    from: 0,
    to: recording.playhead.end,
    shape: innerHeight > innerWidth ? 'upright' : 'wide',
    format: 'mp4',
    size: 720,
  });
  const [making, setMaking] = useState(false);
  const [result, setResult] = useState<Clip | string>();
  const step = { recording, plan };

  function done(made: Clip | string): void {
    setMaking(false);
    setResult(made);
  }

  function body() {
    const problem = obstacle();
    if (problem) return <p role="alert">{problem}</p>;
    if (making) {
      return (
        <>
          <Making {...step} onDone={done} />
          <Button onClick={() => setMaking(false)}>Cancel</Button>
        </>
      );
    }
    if (typeof result === 'object') {
      return (
        <>
          <Finished {...step} clip={result} />
          <Button onClick={() => setResult(undefined)}>Make another</Button>
        </>
      );
    }
    return (
      <>
        <Planning {...step} moment={moment} onChange={setPlan} onStart={() => setMaking(true)} />
        {result && (
          <p role="alert" data-tone="loss">
            {result}
          </p>
        )}
      </>
    );
  }

  return (
    <Dialog
      title="Export a clip"
      closer="Close"
      holdsWork={making || typeof result === 'object'}
      onClose={onClose}
    >
      {body()}
    </Dialog>
  );
}
