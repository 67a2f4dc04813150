import { useTyping } from './use-typing.ts';
import './ledger.css';

export interface LedgerLine {
  label: string;
  value: string;
  tone?: 'gain' | 'loss';
}

/** What is still to come holds its place, so that nothing shifts. */
const Typed = ({ text, count }: { text: string; count: number }) => (
  <>
    {text.slice(0, Math.max(0, count))}
    <span class="untyped">{text.slice(Math.max(0, count))}</span>
  </>
);

/** Sums written out by a typewriter; a click skips to the end. The last line is the total. */
export function Ledger({ lines }: { lines: readonly LedgerLine[] }) {
  const { typed, skip } = useTyping(lines.map(({ label, value }) => label.length + value.length));
  return (
    <>
      <p class="spoken">{lines.map(({ label, value }) => `${label}: ${value}.`).join(' ')}</p>
      <dl class="ledger" aria-hidden onClick={skip}>
        {lines.map(({ label, value, tone }, line) => {
          const count = typed[line] ?? 0;
          return (
            <div key={line} data-tone={tone} data-reached={count >= label.length}>
              <dt>
                <Typed text={label} count={count} />
              </dt>
              <dd>
                <Typed text={value} count={count - label.length} />
              </dd>
            </div>
          );
        })}
      </dl>
    </>
  );
}
