// How a run's numbers are written: in full while that is readable, and then ever shorter.
import type { Earnings } from '../../../shared/engine/score.ts';

const SHORT_FROM = 1_000_000;
const exact = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });
const short = new Intl.NumberFormat('en', {
  notation: 'compact',
  maximumSignificantDigits: 3,
  roundingMode: 'trunc',
});

export const figure = (value: number): string => (value < SHORT_FROM ? exact : short).format(value);
/** For a score that is there to be checked against its parts. */
export const inFull = (value: number): string =>
  (value < 1000 * SHORT_FROM ? exact : short).format(value);
export const whole = (value: number): string => figure(Math.round(value));
/** For a mult that is on the move, where hundredths would only flicker. */
export const rough = (value: number): string =>
  figure(value < 100 ? Math.round(value * 10) / 10 : Math.round(value));

/** The parts of a card's earnings that are worth showing. */
export const partsOf = ({ chips, mult, xmult, gold }: Earnings) =>
  [
    { shown: chips > 0, tint: 'blue', text: `+${whole(chips)}`, unit: 'chips' },
    { shown: mult > 0, tint: 'red', text: `+${rough(mult)}`, unit: 'mult' },
    { shown: xmult > 1, tint: 'purple', text: `×${rough(xmult)}`, unit: 'mult' },
    { shown: gold > 0, tint: 'yellow', text: `$${gold}`, unit: 'gold' },
  ].filter(({ shown }) => shown);
