const SHORT_SECONDS = 25;
const LONG_SECONDS = 32;

/** About a third of the built-in weapons' duels fall in each. */
export const LENGTHS = [
  { name: `Under ${SHORT_SECONDS} s`, emoji: '🐇' },
  { name: `${SHORT_SECONDS} to ${LONG_SECONDS} s`, emoji: '⏱️', from: SHORT_SECONDS },
  { name: `Over ${LONG_SECONDS} s`, emoji: '🐢', from: LONG_SECONDS },
];

/** Where the bands begin in a market that the first release stored, which does not say. */
const FIRST_RELEASE_BANDS = [30, 40];

/** Which band of a market a fight falls in. One that ends on the very second is in the longer. */
export function lengthOf(seconds: number, bands: readonly { from?: number }[]): number {
  const starts = bands.flatMap(({ from }) => from ?? []);
  return (starts.length > 0 ? starts : FIRST_RELEASE_BANDS).filter((from) => seconds >= from)
    .length;
}
