import { useRef } from 'preact/hooks';
import { type FileProblem } from '../../../shared/content/yaml-file.ts';
import './code-box.css';

/** A file can have thousands; the first are the ones to mend first. */
const MOST_PROBLEMS_SHOWN = 50;

interface CodeBoxProps {
  label: string;
  text: string;
  problems: readonly FileProblem[];
  /** Shown while there are no problems. */
  warnings: readonly FileProblem[];
  onChange: (text: string) => void;
}

/** A new line starts under the last one's text. This command, unlike a new value, can be undone. */
function keepIndent(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void {
  if (event.key !== 'Enter' || event.isComposing) return;
  const { value, selectionStart } = event.currentTarget;
  const before = value.slice(0, selectionStart);
  const [indent = ''] = /^ *(- )?/.exec(before.slice(before.lastIndexOf('\n') + 1)) ?? [];
  if (document.execCommand('insertText', false, `\n${' '.repeat(indent.length)}`)) {
    event.preventDefault();
  }
}

/** Numbered lines of text, with each problem marked on its line and listed underneath. */
export function CodeBox({ label, text, problems, warnings, onChange }: CodeBoxProps) {
  const box = useRef<HTMLTextAreaElement>(null);
  const marks = useRef<HTMLDivElement>(null);
  const lines = text.split('\n');
  const warns = problems.length === 0;
  const shown = (warns ? warnings : problems).slice(0, MOST_PROBLEMS_SHOWN);
  const longest = lines.reduce((most, line) => Math.max(most, line.length), 0);

  function goTo({ line, column }: FileProblem, index: number): void {
    const at = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, column - 1);
    box.current?.focus({ preventScroll: true });
    box.current?.setSelectionRange(at, at);
    marks.current?.children[index]?.scrollIntoView({ block: 'nearest', inline: 'start' });
  }

  return (
    <>
      <div class="code-box code">
        <pre aria-hidden>{lines.map((_, i) => i + 1).join('\n')}</pre>
        <div ref={marks} class="code-marks" data-warnings={warns} aria-hidden>
          {shown.map(({ line, column, message }, i) => {
            const length = lines[line - 1]?.length ?? 0;
            const first = shown[i - 1]?.line !== line;
            return (
              <div key={i} style={{ '--at': line, '--from': column - 1, '--to': length }}>
                {first && <span>{message}</span>}
              </div>
            );
          })}
        </div>
        <textarea
          ref={box}
          aria-label={label}
          aria-invalid={problems.length > 0}
          wrap="off"
          rows={lines.length + 1}
          cols={longest + 2}
          spellcheck={false}
          autocapitalize="off"
          autocorrect="off"
          value={text}
          onKeyDown={keepIndent}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </div>
      {shown.length > 0 && (
        <ul class="problems" aria-label={warns ? 'Warnings' : 'Problems'}>
          {shown.map((problem, i) => (
            <li key={i}>
              <button type="button" onClick={() => goTo(problem, i)}>
                <b>Line {problem.line}</b> {problem.field && `${problem.field}: `}
                {problem.message}
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
