// Numbers as people type them, in any script and with any country's separators.

const DIGIT = /\p{Decimal_Number}/u;
const ARABIC_SIGNS: Record<string, string> = { '٫': '.', '٬': ',', '٪': '%' };

/** Unicode lays out each script's digits as a run from 0 to 9. Some runs follow each other. */
function valueOf(digit: string): number {
  const point = digit.codePointAt(0) ?? 0;
  let first = point;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return (point - first) % 10;
}

/** In lower case, with ASCII digits and signs, and without what chat programs add unseen. */
export const plainForm = (typed: string): string =>
  typed
    .replaceAll(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFKC')
    .replaceAll(new RegExp(DIGIT, 'gu'), (digit) => String(valueOf(digit)))
    .replaceAll(/[٫٬٪]/g, (sign) => ARABIC_SIGNS[sign] ?? sign)
    .trim()
    .toLowerCase();

/** 1000, or with one sign between its groups: 1,000, 1.000, 1 000, 1'000, and India's 1,00,000. */
const WHOLE_NUMBER = /^(\d+|[1-9]\d{0,2}([,. '’])\d{3}(\2\d{3})*|[1-9]\d?(,\d\d)+,\d{3})$/;

/** A typed whole number, or nothing if the text is not one. */
export function readWhole(typed: string): number | undefined {
  const text = plainForm(typed);
  return WHOLE_NUMBER.test(text) ? Number(text.replaceAll(/\D/g, '')) : undefined;
}
