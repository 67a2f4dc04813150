// Reads a line of a stream's chat as people type it.
import { readStake } from '../../../shared/betting/stake.ts';
import type { Side } from '../../../shared/content/side.ts';
import { isTwemoji } from '../../../shared/content/twemoji.ts';
import { splitEmoji } from '../../../shared/emoji.ts';
import { tidyText } from '../../../shared/names.ts';
import { usualColourOf } from '../../../shared/track/colours.ts';
import { plainForm, readWhole } from '../../../shared/typed-numbers.ts';

/** As on Twitch. */
export const MAX_LINE_LENGTH = 500;
const VERBS = ['join', 'leave', 'bet', 'vote', 'coins', 'rank'] as const;
const MOST_STAKE_WORDS = 2;

export interface ChatCommand {
  verb: (typeof VERBS)[number];
  /** What follows it, tidied. */
  rest: string;
}

/** Nothing for an ordinary line, or for another bot's command. */
export function commandIn(line: string): ChatCommand | undefined {
  // Tidying is slow, and takes out no plain letter.
  if (!/^[^a-z]*[!！]/i.test(line)) return undefined;
  const [first = '', ...words] = tidyText(line, MAX_LINE_LENGTH)?.split(' ') ?? [];
  const typed = plainForm(first);
  const verb = VERBS.find((each) => `!${each}` === typed);
  return verb && { verb, rest: words.join(' ') };
}

/** Without case, accents, spaces or signs. */
const bare = (text: string): string =>
  plainForm(text)
    .normalize('NFD')
    .replaceAll(/[^\p{L}\p{N}]/gu, '');

/** `unknown` says that there were words, and that they name no weapon. */
export function fighterIn(rest: string, weapons: readonly { id: string; name: string }[]) {
  const pieces = splitEmoji(rest);
  const face = pieces.find((piece, i) => i % 2 === 1 && isTwemoji(piece));
  const words = bare(pieces.filter((_, i) => i % 2 === 0).join(''));
  const weapon = words
    ? weapons.find(({ id, name }) => bare(id) === words || bare(name) === words)
    : undefined;
  return { face, weapon, unknown: words !== '' && !weapon };
}

type Lineup = readonly Pick<Side, 'name' | 'colour'>[];

/** A number comes before a name, and a name before a colour. A colour that several sides wear is none. */
function sideCalled(typed: string, sides: Lineup): number | undefined {
  const number = readWhole(typed.replace(/^#/, ''));
  if (number !== undefined) return number >= 1 && number <= sides.length ? number - 1 : undefined;
  const word = bare(typed);
  const named = sides.findIndex(({ name }) => (word ? bare(name) === word : name === typed));
  if (named >= 0) return named;
  const worn = sides.map(({ colour }, side): unknown => colour ?? usualColourOf(side));
  const wearer = worn.indexOf(word);
  return wearer >= 0 && wearer === worn.lastIndexOf(word) ? wearer : undefined;
}

/** The side comes first, or failing that last, as in "100 on red". A name may be several words, and a stake two. */
export function betIn(rest: string, sides: Lineup): { side: number; stake: string } | undefined {
  const words = rest.split(' ');
  const readings: [side: string[], stake: string[]][] = [];
  for (let length = 1; length <= Math.min(MOST_STAKE_WORDS, words.length - 1); length++)
    readings.push([words.slice(0, -length), words.slice(-length)]);
  for (let length = 1; length <= Math.min(MOST_STAKE_WORDS, words.length - 1); length++)
    readings.push([words.slice(length), words.slice(0, length)]);
  const bets = readings.flatMap(([sideWords, stake]) => {
    const said = sideWords.join(' ');
    const side = sideCalled(said, sides) ?? sideCalled(said.replace(/^on /i, ''), sides);
    return side === undefined ? [] : { side, stake: stake.join(' ') };
  });
  // In a large field a stake is also a side's number, so the other half has to be a stake too.
  return bets.find(({ stake }) => readStake(stake, Number.MAX_SAFE_INTEGER).stake) ?? bets[0];
}
