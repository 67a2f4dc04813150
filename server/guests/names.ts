import { MAX_NAME_LENGTH } from '../../shared/names.ts';
import { Random } from '../../shared/math/random.ts';

const MANNERS = `Bold Brisk Calm Clever Cosy Daring Dizzy Eager Fancy Fuzzy Gentle Giddy Grand Jolly
  Keen Lucky Mellow Merry Mighty Nimble Noble Plucky Proud Quiet Rapid Sly Snappy Spry Sunny Swift
  Wily Zesty`.split(/\s+/);
const ANIMALS = `Badger Beetle Bison Crab Crane Dingo Falcon Ferret Fox Gecko Goose Hare Heron Ibex
  Koala Lemur Llama Lynx Marmot Moose Newt Otter Owl Panda Puffin Quail Raven Seal Squid Tapir
  Walrus Yak`.split(/\s+/);

export function nameFor(guestId: string): string {
  const random = new Random(guestId);
  return `${random.pick(MANNERS)} ${random.pick(ANIMALS)} ${random.below(90) + 10}`;
}

const graphemes = new Intl.Segmenter();
/** Room for a name of emoji, the longest of which are a dozen code units or so each. */
const MAX_CODE_UNITS = 200;
/** Controls, broken characters, and marks piled high enough to cover the lines around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}]|\p{M}{5}/u;
const VISIBLE = /(?!\p{Default_Ignorable_Code_Point})[\p{L}\p{N}\p{P}\p{S}]/u;

/** Typed text as one printable line, or nothing if it will not do for one. */
export function tidyText(typed: string, maxCodeUnits: number): string | undefined {
  // Direction marks come along with pasted text, and would turn round whatever follows it.
  const text = typed
    .replaceAll(/[\p{Bidi_Control}\u200b]/gu, '')
    .replaceAll(/\s+/g, ' ')
    .trim()
    .normalize();
  const fit = text.length <= maxCodeUnits && !UNPRINTABLE.test(text) && VISIBLE.test(text);
  return fit ? text : undefined;
}

/** A name as it is kept, or nothing if the text will not do for one. */
export function tidyName(typed: string): string | undefined {
  const name = tidyText(typed, MAX_CODE_UNITS);
  return name && [...graphemes.segment(name)].length <= MAX_NAME_LENGTH ? name : undefined;
}
