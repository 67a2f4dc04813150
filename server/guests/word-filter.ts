// Finds English profanity. The obscenity package offers every run of letters that looks like some,
// and this file drops those that are part of a name, of another word or of a number.
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { everydayRuns, isCompound } from './compounds.ts';

export interface FilterSettings {
  wordFilter: boolean;
  allowedNames?: readonly string[];
}

/** Part of a text. `end` is just past it. */
interface Span {
  start: number;
  end: number;
}

/** A span that looks like `word` of the package's list. */
interface Suspect extends Span {
  word: string;
}

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** The package's words whose patterns also match inside names. The others count wherever they are. */
const FOUND_IN_NAMES = new Set(
  `abo abeed anal anus arse ass bastard bitch bollocks boob chink cock cuck cum dick dyke fag felch
  fuck hooker kike negro nigger orgasm orgy penis piss porn rape semen shit slut tit turd twat
  wank`.split(/\s+/),
);
/** Spellings of those words that hardly any name has, and so count wherever they are too. */
const NEVER_INNOCENT = /^(fu+[ck]k|bi+t+ch|ni+gg+(er|a)|fa*g+[oi]t|orgasm|porno|shite\b|cocksu)/i;
/** Common names that are rude only as an abbreviation or a misspelling, so a capital clears them. */
const NAMES = new Set(['Fu', 'Bích']);

/** How far into words that are run together a rude one is looked for. It bounds a line's cost. */
const MOST_WORDS_BEFORE = 3;

/** Words, which also end where the case changes: "BigBob" is two. */
const WORD = /\p{Lu}?[\p{Ll}\p{M}]+|\p{Lu}+(?!\p{Ll})|[\p{L}\p{M}]+/gu;
/** A word with both Latin letters and Cyrillic or Greek ones. */
const MIXED_WORD =
  /(?<!\p{L})(?=\p{L}*[a-z])(?=\p{L}*[\p{Script=Cyrillic}\p{Script=Greek}])\p{L}+/giu;
/** With any currency sign, separators and unit: $455, 4,551, 455k, 53x. */
const NUMBER = /(?<![\p{L}\p{N}@$])[$@(]?\d[\d.,:/!|()]*(?:[kmsx]|st|nd|rd|th)?(?![\p{L}\p{N}])/giu;
/** Three or more letters that are set apart, as in "s p e l t" or "s.p.e.l.t". */
const SPELT_OUT = /(?<![\p{L}\p{N}'’])(?:\p{L}[ ._*-]){2,}\p{L}(?![\p{L}\p{N}'’])/gu;
const LEET: Record<string, string> = {
  0: 'o',
  1: 'i',
  3: 'e',
  4: 'a',
  5: 's',
  7: 't',
  '@': 'a',
  $: 's',
};

/** In lower case, with letters for the signs that stand for them. Nothing moves. */
const plainLetters = (text: string): string =>
  text.replaceAll(/[A-Z013457@$]/g, (sign) => LEET[sign] ?? sign.toLowerCase());

const spansOf = (text: string, pattern: RegExp): Span[] =>
  Array.from(text.matchAll(pattern), ({ index, 0: found }) => ({
    start: index,
    end: index + found.length,
  }));

const isWithin = ({ start, end }: Span, spans: Span[]): boolean =>
  spans.some((span) => span.start <= start && end <= span.end);

/** Whether a span is a word to itself, or is run together only with everyday words. */
function standsOut(text: string, { start, end }: Span): boolean {
  const words = spansOf(text, WORD);
  const from = words.find((word) => word.start < start && start < word.end)?.start ?? start;
  const to = words.find((word) => word.start < end && end < word.end)?.end ?? end;
  const part = (first: number, last: number) => text.slice(first, last).toLowerCase();
  return isCompound(part(from, start), part(start, end), part(end, to));
}

/** What the package finds in one part of a text, taken by itself. */
const suspectsIn = (text: string, part: Span): Suspect[] =>
  matcher.getAllMatches(text.slice(part.start, part.end)).map((match) => ({
    start: part.start + match.startIndex,
    end: part.start + match.endIndex + 1,
    word: englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord ?? '',
  }));

/** Words that the package does not see as words: "xX_word", "SirWord", "bigword" and "worddd". */
const hiddenWords = (text: string): Span[] =>
  spansOf(text, WORD).flatMap((span) => {
    const letters = text.slice(span.start, span.end).toLowerCase();
    const end = span.start + letters.replace(/(.)\1{2,}$/, '$1').length;
    const offsets = [...everydayRuns(letters).keys()].slice(0, MOST_WORDS_BEFORE);
    if (/\w/.test(text.charAt(span.start - 1) + text.charAt(end))) offsets.push(0);
    return offsets.flatMap((offset) =>
      Array.from(new Set([end, span.end]), (each) => ({ start: span.start + offset, end: each })),
    );
  });

const distinct = <T extends Span>(spans: T[]): T[] => [
  ...new Map(spans.map((span) => [`${span.start} ${span.end}`, span])).values(),
];

function isMeant(text: string, { start, end, word }: Suspect): boolean {
  const found = text.slice(start, end);
  if (NAMES.has(found) || /^\d+$/.test(found)) return false;
  if (!FOUND_IN_NAMES.has(word) || NEVER_INNOCENT.test(text.slice(start))) return true;
  // No name has a digit or a sign in place of a letter, or mixes alphabets.
  if (/[\p{N}\p{S}@*!|]/u.test(found) || isWithin({ start, end }, spansOf(text, MIXED_WORD)))
    return true;
  // Some of the package's patterns take in the letter before the word, as in "Kanal".
  const span = { start: start + Math.max(0, found.toLowerCase().indexOf(word)), end };
  return standsOut(text, span) || standsOut(plainLetters(text), span);
}

/** Where the text has an allowed name: as the host wrote it, or in any case if it is all the text. */
function allowedSpans(text: string, names: readonly string[]): Span[] {
  const isLetterAt = (index: number) => /\p{L}/u.test(text.charAt(index));
  return names.flatMap((name) => {
    if (text.toLowerCase() === name.toLowerCase()) return { start: 0, end: text.length };
    const spans: Span[] = [];
    for (let start = text.indexOf(name); start >= 0; start = text.indexOf(name, start + 1)) {
      spans.push({ start, end: start + name.length });
    }
    return spans.filter(({ start, end }) => !isLetterAt(start - 1) && !isLetterAt(end));
  });
}

function profanityIn(typed: string): Span[] {
  // The package does not know every wide letter.
  const text = typed.replaceAll(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'));
  const numbers = spansOf(text, NUMBER);
  const hidden = [text, plainLetters(text)].flatMap(hiddenWords);
  const parts = distinct([{ start: 0, end: text.length }, ...hidden]);
  return distinct(parts.flatMap((part) => suspectsIn(text, part))).filter(
    (suspect) => !isWithin(suspect, numbers) && isMeant(text, suspect),
  );
}

function rudeSpans(text: string, { wordFilter, allowedNames = [] }: FilterSettings): Span[] {
  if (!wordFilter) return [];
  const speltOut = spansOf(text, SPELT_OUT).filter(
    ({ start, end }) => profanityIn(text.slice(start, end).replaceAll(/\P{L}/gu, '')).length > 0,
  );
  const found = [...profanityIn(text), ...speltOut];
  const allowed = found.length > 0 ? allowedSpans(text, allowedNames) : [];
  return found.filter((span) => !isWithin(span, allowed));
}

/** Whether a room with these settings objects to the text. */
export const isRude = (text: string, settings: FilterSettings): boolean =>
  rudeSpans(text, settings).length > 0;

/** The text as a room with these settings shows it. */
export const filtered = (text: string, settings: FilterSettings): string =>
  rudeSpans(text, settings).reduce(
    (shown, { start, end }) => shown.slice(0, start) + '*'.repeat(end - start) + shown.slice(end),
    text,
  );
