import { useEffect, useRef, useState } from 'preact/hooks';
import type { ClipPlan } from '../../../shared/api/clip.ts';
import type { SeriesMatch } from '../../../shared/api/library.ts';
import { fileNameFor } from '../../../shared/file-name.ts';
import { InputError } from '../../../shared/input-error.ts';
import { type ClipPart, usualTitle } from '../../clip/clip.ts';
import type { Clip } from '../../clip/export-clip.ts';
import { fetchReplay } from '../../net/api.ts';
import { openRecording, type Recording } from '../../show/recording.ts';
import { remembered } from '../../show/remembered.ts';
import { Bar } from '../../widgets/bar.tsx';
import { Button, LinkButton } from '../../widgets/button.tsx';
import { Choice } from '../../widgets/choice.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { percent } from '../../widgets/numbers.ts';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { Planning } from './clip-planning.tsx';
import './clip-maker.css';

const PREVIEW_EVERY = 0.02;

const handle = remembered('handle', '', (value) => typeof value === 'string');

interface StepProps {
  parts: ClipPart[];
  plan: ClipPlan;
}

/** Works for as long as it is rendered. */
function Making(props: StepProps & { onDone: (result: Clip | string) => void }) {
  const { parts, plan, onDone } = props;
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
    import('../../clip/export-clip.ts')
      .then(({ exportClip }) => exportClip(parts, plan, { signal, onFrame }))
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

function Finished({ parts, plan, clip }: StepProps & { clip: Clip }) {
  const [url] = useState(() => URL.createObjectURL(clip.file));
  useEffect(() => () => URL.revokeObjectURL(url), []);
  return (
    <>
      <video class="clip-preview" src={url} controls loop playsInline aria-label="The clip" />
      <LinkButton
        tint="green"
        href={url}
        download={`${fileNameFor(plan.title || usualTitle(parts))}.${plan.format}`}
      >
        Save the clip ({(clip.file.size / 1e6).toFixed(1)} MB)
      </LinkButton>
    </>
  );
}

/** Why this browser can make no clip at all. */
function obstacle(): string | undefined {
  if (!isSecureContext) {
    return 'Browsers make video only on an HTTPS address or on localhost, and this is plain HTTP. Download the replay, and open the file under Replays on such an address, or give it to the command “ball-arena render”.';
  }
  if ('VideoEncoder' in window) return undefined;
  return 'This browser cannot encode video. Try a newer one.';
}

interface ClipMakerProps {
  recording: Recording;
  /** The matches of its tournament or other series. */
  series: SeriesMatch[];
  moment: number;
  onClose: () => void;
}

const partsOf = (series: SeriesMatch[]): Promise<ClipPart[]> =>
  Promise.all(
    series.map(async ({ id, title }, i) => ({
      recording: openRecording(await fetchReplay(id)),
      heading: title?.replace(/^Tournament: /, '') ?? `Match ${i + 1} of ${series.length}`,
    })),
  );

export function ClipMaker({ recording, series, moment, onClose }: ClipMakerProps) {
  const [plan, setPlan] = useState<ClipPlan>({
    from: 0,
    to: recording.playhead.end,
    shape: innerHeight > innerWidth ? 'upright' : 'wide',
    format: 'mp4',
    size: 720,
    title: '',
    handle: handle.peek(),
    music: true,
  });
  const [scope, setScope] = useState<'match' | 'series'>('match');
  const whole = useLoaded(async () => (scope === 'series' ? partsOf(series) : undefined), [scope]);
  const parts = scope === 'match' ? [{ recording, heading: '' }] : whole.value;
  const [making, setMaking] = useState(false);
  const [result, setResult] = useState<Clip | string>();

  function start(): void {
    handle.value = plan.handle;
    setMaking(true);
  }

  function done(made: Clip | string): void {
    setMaking(false);
    setResult(made);
  }

  function body() {
    const problem = obstacle();
    if (problem) return <p role="alert">{problem}</p>;
    if (parts && making) {
      return (
        <>
          <Making {...{ parts, plan }} onDone={done} />
          <Button onClick={() => setMaking(false)}>Cancel</Button>
        </>
      );
    }
    if (parts && typeof result === 'object') {
      return (
        <>
          <Finished {...{ parts, plan }} clip={result} />
          <Button onClick={() => setResult(undefined)}>Make another</Button>
        </>
      );
    }
    return (
      <>
        {series.length > 1 && (
          <Choice
            bare
            label="Matches"
            options={[
              { value: 'match', content: 'This match' },
              { value: 'series', content: `All ${series.length} of its series` },
            ]}
            value={scope}
            onChange={setScope}
          />
        )}
        {parts ? (
          <Planning {...{ parts, plan, moment }} onChange={setPlan} onStart={start} />
        ) : (
          <p role="status">{whole.problem ?? 'Fetching the matches…'}</p>
        )}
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
      <p class="spoken" aria-live="polite">
        {typeof result === 'object' && !making && 'The clip is ready.'}
      </p>
    </Dialog>
  );
}
