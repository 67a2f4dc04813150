// Engines disagree in the last bits of Math.sin, Math.cos and Math.atan2, and one bit changes who
// wins. These use only arithmetic that IEEE 754 defines exactly, and are good to about 1e-12.

export const TAU = 2 * Math.PI;
const QUARTER_TURN = Math.PI / 2;
export const DEGREE = Math.PI / 180;

/** Taylor series for |x| ≤ π/4. */
function sineNearZero(x: number): number {
  const s = x * x;
  const tail = 1 / 362880 + s * (-1 / 39916800 + s / 6227020800);
  return x * (1 + s * (-1 / 6 + s * (1 / 120 + s * (-1 / 5040 + s * tail))));
}

/** Taylor series for |x| ≤ π/4. */
function cosineNearZero(x: number): number {
  const s = x * x;
  const tail = 1 / 40320 + s * (-1 / 3628800 + s / 479001600);
  return 1 + s * (-1 / 2 + s * (1 / 24 + s * (-1 / 720 + s * tail)));
}

function sineAhead(angle: number, quarterTurns: number): number {
  const quadrant = Math.round(angle / QUARTER_TURN);
  const rest = angle - quadrant * QUARTER_TURN;
  const turned = quadrant + quarterTurns;
  const size = turned & 1 ? cosineNearZero(rest) : sineNearZero(rest);
  return turned & 2 ? -size : size;
}

export const sin = (angle: number): number => sineAhead(angle, 0);
export const cos = (angle: number): number => sineAhead(angle, 1);

/** An angle with its cosine and sine, which cost little more together than either does alone. */
export class Direction {
  angle = NaN;
  cos = NaN;
  sin = NaN;

  /** Call it after changing `angle`. A number passed to a call this long would be boxed. */
  update(): void {
    const { angle } = this;
    const quadrant = Math.round(angle / QUARTER_TURN);
    const rest = angle - quadrant * QUARTER_TURN;
    const near = sineNearZero(rest);
    const far = cosineNearZero(rest);
    const rise = quadrant & 1 ? far : near;
    const run = quadrant & 1 ? near : far;
    this.sin = quadrant & 2 ? -rise : rise;
    this.cos = (quadrant + 1) & 2 ? -run : run;
  }
}

/** For 0 ≤ x ≤ 1. Halving the angle twice brings it to where the series converges fast. */
function arctangent(x: number): number {
  const half = x / (1 + Math.sqrt(1 + x * x));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  const s = quarter * quarter;
  const tail = 1 / 9 - s * (1 / 11 - s * (1 / 13 - s * (1 / 15 - s * (1 / 17))));
  return 4 * quarter * (1 - s * (1 / 3 - s * (1 / 5 - s * (1 / 7 - s * tail))));
}

export function atan2(y: number, x: number): number {
  const run = Math.abs(x);
  const rise = Math.abs(y);
  if (run === 0 && rise === 0) return 0;
  const acute = rise > run ? QUARTER_TURN - arctangent(run / rise) : arctangent(rise / run);
  const angle = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -angle : angle;
}

/** Math.hypot is not exactly specified; a square root is. */
export const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);

/** The same direction, in −π to π. */
export const wrapAngle = (angle: number): number => angle - Math.round(angle / TAU) * TAU;
