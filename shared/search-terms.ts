// What the library finds a name by. Stored matches are filed under these terms, so a change to
// `termsOfName` needs a migration that files them again.

/** Accents of Latin, Greek and Cyrillic, and the vowel points of Hebrew and Arabic. */
const OPTIONAL_MARKS = /(?=\p{M})[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670]/gu;
/** Letters that Unicode does not take apart into a plain one and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  ς: 'σ',
};

const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*|\p{Extended_Pictographic}/gu;
/** A stretch of a script in which the parts of a name have no space between them. */
const UNSPACED =
  /([\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+)/u;
/** As in "Ann vs Bob". */
const JOINING_WORDS = new Set(['v', 'vs', 'versus', 'and']);

const withoutAccents = (word: string): string =>
  word
    .normalize('NFD')
    .replaceAll(OPTIONAL_MARKS, '')
    .normalize('NFC')
    .replaceAll(/./gu, (letter) => PLAIN_LETTERS[letter] ?? letter);

/** A word is a run of letters and digits, or one emoji. A name with neither is one word. */
export function wordsIn(name: string): string[] {
  const plain = name.normalize('NFKC').toLowerCase().trim();
  const words = plain.match(WORD)?.flatMap((word) => withoutAccents(word).split(UNSPACED));
  return (words ?? [plain]).filter((word) => word !== '');
}

const pairsIn = (letters: string[]): string[] =>
  letters.slice(1).map((letter, i) => `${letters[i]}${letter}`);

/** Whole words. An unspaced script gives each letter and each two in a row, so any part finds it. */
export function termsOfName(name: string): string[] {
  return wordsIn(name).flatMap((word) => {
    const letters = Array.from(word);
    return UNSPACED.test(word) ? [...letters, ...pairsIn(letters)] : word;
  });
}

/** The terms that a match must have, all of them, for this text to find it. */
export function termsOfSearch(text: string): string[] {
  return wordsIn(text)
    .filter((word, i, { length }) => i === 0 || i === length - 1 || !JOINING_WORDS.has(word))
    .flatMap((word) => {
      const letters = Array.from(word);
      return UNSPACED.test(word) && letters.length > 1 ? pairsIn(letters) : word;
    });
}
