import './verifier.css';
import { useEffect, useMemo } from 'preact/hooks';
import type { BetProof } from '../../../shared/betting/merkle.ts';
import type { Replay } from '../../../shared/replay/replay-file.ts';
import { fetchJson } from '../../net/api.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { useLoaded } from '../../widgets/use-loaded.ts';
import type { Recording } from '../replay/recording.ts';
import { type Finding, findingsOf, gradeOf, limitsOf, type Rerun } from './findings.ts';
import { noteOn } from './notes.ts';
import { outcomeWords } from './outcome-words.ts';

const GRADES = {
  pass: { emoji: '✅', label: 'Passed', tint: 'green', verdict: 'This fight checks out' },
  open: {
    emoji: '❔',
    label: 'Not proved',
    tint: 'yellow',
    verdict: 'No fault, but not all is proved',
  },
  fail: { emoji: '❌', label: 'Failed', tint: 'red', verdict: 'This replay fails the check' },
} as const;

const NO_SIM: Rerun = {
  ok: false,
  playable: false,
  reason: 'the simulator did not load, or could not finish',
};

function rerunOf(replay: Replay, stop: AbortSignal): Promise<Rerun> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  stop.addEventListener('abort', () => worker.terminate());
  worker.postMessage(replay);
  return new Promise((resolve) => {
    worker.addEventListener('message', ({ data }: MessageEvent<Rerun>) => resolve(data));
    worker.addEventListener('error', () => resolve(NO_SIM));
  });
}

const proofsFor = (id: string): Promise<BetProof[] | undefined> =>
  fetchJson<{ proofs: BetProof[] }>(`api/matches/${encodeURIComponent(id)}/proof`).then(
    ({ proofs }) => proofs,
    () => undefined,
  );

function Report({ recording, findings }: { recording: Recording; findings: Finding[] }) {
  const { replay } = recording;
  const grade = gradeOf(findings);
  const limits = limitsOf(replay);
  const { secret, commitment, root } = replay.proof ?? {};
  const figures = Object.entries({ commitment, root, secret, seed: replay.seed });
  return (
    <>
      <div class="verdict" data-tint={GRADES[grade].tint} role="status">
        <h3>{GRADES[grade].verdict}</h3>
        {grade !== 'fail' && <p>{outcomeWords(recording)}</p>}
      </div>
      <ol class="findings">
        {findings.map(({ grade, title, text }) => (
          <li key={title}>
            <Emoji of={GRADES[grade].emoji} label={GRADES[grade].label} />
            <h4>{title}</h4>
            <p class="soft">{text}</p>
          </li>
        ))}
      </ol>
      {limits.length > 0 && (
        <div>
          <h3>What this does not prove</h3>
          <ul class="limits soft">
            {limits.map((limit) => (
              <li key={limit}>{limit}</li>
            ))}
          </ul>
        </div>
      )}
      <details class="figures">
        <summary>The figures</summary>
        <dl class="soft">
          {figures.flatMap(([name, value]) => (value ? [<dt>{name}</dt>, <dd>{value}</dd>] : []))}
        </dl>
      </details>
    </>
  );
}

interface VerifierProps {
  recording: Recording;
  /** The match's id on the server that played it. */
  id: string | undefined;
  onClose: () => void;
}

export function Verifier({ recording, id, onClose }: VerifierProps) {
  const closing = useMemo(() => new AbortController(), []);
  useEffect(() => () => closing.abort(), []);

  const { value: findings } = useLoaded(async () => {
    const { replay } = recording;
    const [rerun, proofs] = await Promise.all([
      rerunOf(replay, closing.signal),
      id === undefined ? undefined : proofsFor(id),
    ]);
    return findingsOf({ replay, rerun, proofs, note: id === undefined ? {} : noteOn(id) });
  });

  return (
    <Dialog title="Verify this fight" onClose={onClose}>
      {findings ? (
        <Report recording={recording} findings={findings} />
      ) : (
        <p role="status">Playing the fight again from its seed…</p>
      )}
    </Dialog>
  );
}
