/** What somebody typed, fit to show in a message: no line breaks, controls or halves of characters. */
export const oneLine = (text: string, longest: number): string =>
  text
    .slice(0, longest)
    .toWellFormed()
    .replaceAll(/[\p{Cc}\u2028\u2029]/gu, ' ');
