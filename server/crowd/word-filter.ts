import {
  asteriskCensorStrategy,
  englishDataset,
  englishRecommendedTransformers,
  RegExpMatcher,
  TextCensor,
} from 'obscenity';

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
const censor = new TextCensor().setStrategy(asteriskCensorStrategy());

export const isRude = (text: string): boolean => matcher.hasMatch(text);

/** The text as a room with these settings shows it. */
export const filtered = (text: string, { wordFilter }: { wordFilter: boolean }): string =>
  wordFilter ? censor.applyTo(text, matcher.getAllMatches(text)) : text;
