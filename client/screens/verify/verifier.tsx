import './verifier.css';
import { useEffect, useMemo } from 'preact/hooks';
import type { OwnProofs } from '../../../shared/api/library.ts';
import type { Replay } from '../../../shared/replay/replay-file.ts';
import type { Verification } from '../../../shared/verification.ts';
import { fetchJson } from '../../net/api.ts';
import type { Recording } from '../../show/recording.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import { withEmoji } from '../../widgets/emoji-text.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { type Evidence, findingsOf, limitsOf, verdictOf } from './findings.ts';
import { noteOn } from './notes.ts';
import { outcomeWords } from './outcome-words.ts';

const GRADES = {
  pass: { emoji: '✅', label: 'Passed', tint: 'green' },
  open: { emoji: '❔', label: 'Not proved', tint: 'yellow' },
  fail: { emoji: '❌', label: 'Failed', tint: 'red' },
} as const;

const NO_SIM: Verification = {
  ok: false,
  open: true,
  reason: 'the simulator did not load, or could not finish',
};

function rerunOf(replay: Replay, stop: AbortSignal): Promise<Verification> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  stop.addEventListener('abort', () => worker.terminate());
  worker.postMessage(replay);
  return new Promise((resolve) => {
    worker.addEventListener('message', ({ data }: MessageEvent<Verification>) => resolve(data));
    worker.addEventListener('error', () => resolve(NO_SIM));
  });
}

const proofsFor = (id: string): Promise<OwnProofs | undefined> =>
  fetchJson<OwnProofs>(`api/matches/${encodeURIComponent(id)}/proof`).catch(() => undefined);

function Report({ recording, evidence }: { recording: Recording; evidence: Evidence }) {
  const { replay } = recording;
  const findings = findingsOf(evidence);
  const { grade, headline, outcomeChecked } = verdictOf(findings, evidence.rerun);
  const { secret, commitment, root } = replay.proof ?? {};
  const figures = Object.entries({ commitment, root, secret, seed: replay.seed });
  return (
    <>
      <div class="verdict" data-tint={GRADES[grade].tint} role="status">
        <h3>{headline}</h3>
        {outcomeChecked && <p>{withEmoji(outcomeWords(recording))}</p>}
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
      <div>
        <h3>What this does not prove</h3>
        <ul class="limits soft">
          {limitsOf(replay).map((limit) => (
            <li key={limit}>{limit}</li>
          ))}
        </ul>
      </div>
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

  const { value: evidence } = useLoaded(async (): Promise<Evidence> => {
    const { replay } = recording;
    const [rerun, offered] = await Promise.all([
      rerunOf(replay, closing.signal),
      id === undefined ? undefined : proofsFor(id),
    ]);
    return { replay, rerun, offered, note: id === undefined ? {} : noteOn(id) };
  });

  return (
    <Dialog title="Verify this fight" onClose={onClose}>
      {evidence ? (
        <Report recording={recording} evidence={evidence} />
      ) : (
        <p role="status">Playing the fight again from its seed…</p>
      )}
    </Dialog>
  );
}
