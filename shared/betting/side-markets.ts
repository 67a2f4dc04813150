/** A fight that ends on the very second belongs to the longer band. */
const SHORT_SECONDS = 30;
const LONG_SECONDS = 40;

export const LENGTHS = [
  { name: `Under ${SHORT_SECONDS} s`, emoji: '🐇' },
  { name: `${SHORT_SECONDS} to ${LONG_SECONDS} s`, emoji: '⏱️' },
  { name: `Over ${LONG_SECONDS} s`, emoji: '🐢' },
];

/** Which of `LENGTHS` a fight has. */
export const lengthOf = (seconds: number): number =>
  Number(seconds >= SHORT_SECONDS) + Number(seconds >= LONG_SECONDS);
