// How numbers are written. The page is in English, so they are too, whatever the browser's locale.
const whole = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const signed = new Intl.NumberFormat('en', { signDisplay: 'exceptZero' });

export const coins = (amount: number): string => whole.format(amount);
export const gain = (amount: number): string => signed.format(amount).replace('-', '−');

export const toneOf = (amount: number) => (amount > 0 ? 'gain' : amount < 0 ? 'loss' : undefined);

/** A long shot is never written as no chance at all. */
export const percent = (share: number): string =>
  share > 0 && share < 0.005 ? '<1%' : `${Math.round(share * 100)}%`;

export function clock(seconds: number): string {
  const passed = Math.floor(seconds);
  return `${Math.floor(passed / 60)}:${String(passed % 60).padStart(2, '0')}`;
}

const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
export const ordinal = (place: number): string =>
  `${place}${SUFFIXES[ordinals.select(place)] ?? 'th'}`;

/** In the viewer's own time zone. */
export const dayAndTime = (milliseconds: number): string =>
  new Date(milliseconds).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
