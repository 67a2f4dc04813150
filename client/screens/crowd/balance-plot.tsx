import { coins } from '../../widgets/numbers.ts';

/** `balances` are oldest first. The plot starts at zero, so that a swing looks its true size. */
export function BalancePlot({ balances }: { balances: readonly number[] }) {
  const peak = balances.reduce((a, b) => Math.max(a, b), 1);
  const step = 100 / Math.max(1, balances.length - 1);
  const points = balances.map((balance, i) => `${i * step},${100 - (balance / peak) * 100}`);
  const [first = 0, last = 0] = [balances[0], balances.at(-1)];
  return (
    <figure class="balance-plot" data-tint={last < first ? 'red' : 'green'}>
      <svg
        role="img"
        aria-label={`Your coins went from ${coins(first)} to ${coins(last)}`}
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
      >
        <polygon points={`0,100 ${points.join(' ')} 100,100`} />
        <polyline points={points.join(' ')} />
      </svg>
      <figcaption class="soft">
        <span>From {coins(first)}</span>
        <span>Peak {coins(peak)}</span>
        <span>Now {coins(last)}</span>
      </figcaption>
    </figure>
  );
}
