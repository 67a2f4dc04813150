import { encode } from 'uqr';

/** The standard's quiet zone, in modules. */
const MARGIN = 4;

/** Black on white in every theme, which is what cameras read. It fills the width it is given. */
export function QrCode({ text, label }: { text: string; label: string }) {
  const { size, data } = encode(text, { ecc: 'M', border: MARGIN });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg class="qr-code" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`}>
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} shape-rendering="crispEdges" />
    </svg>
  );
}
