import { counted } from '../counted.ts';
import { MOST_REPEATS } from '../engine/rules/card-kinds.ts';
import type { Card, Content, Piece, Weapon } from '../engine/rules/content.ts';
import { figure, inBrackets } from '../engine/rules/english.ts';
import { RuleDescriber } from '../engine/rules/rule-describer.ts';
import { QUOTED_STAT } from '../engine/rules/schema.ts';
import { traitsOf } from '../engine/rules/traits.ts';

/** What a piece does, in its author's own sentence if it has one. */
export function describe(piece: Piece, content: Content, stacks?: number): string {
  const stats = ('stats' in piece && piece.stats) || {};
  const own = piece.says?.replaceAll(QUOTED_STAT, (_, name: string) => figure(stats[name] ?? 0));
  return own ?? describeRules(piece, content, stacks);
}

/**
 * What a piece does, in sentences made from its rules.
 * Without `stacks` an item is told as one, and a status by how its numbers depend on them.
 */
export function describeRules(piece: Piece, content: Content, stacks?: number): string {
  const tell = new RuleDescriber(piece, content, 'seconds' in piece ? stacks : (stacks ?? 1));
  const sentences = [traitsOf(piece, tell, stacks).join(', '), ...tell.rules(piece.rules)];
  if ('grows' in piece) sentences.push(...afterRules(piece, tell));
  return ('kind' in piece ? onCard(piece, sentences, tell, stacks) : sentences)
    .filter((sentence) => sentence !== '')
    .map((sentence) => `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.`)
    .join(' ');
}

function afterRules({ id, emoji, secondForm: form, royaleHealth }: Weapon, tell: RuleDescriber) {
  const sentences: string[] = [];
  if (form) {
    const granted = traitsOf({ id, emoji, name: form.name, grants: form.grants }, tell);
    const change = `at ${tell.percent(form.below)} health: become ${form.name}`;
    sentences.push(change + inBrackets([granted.join(', '), ...tell.rules(form.rules)]));
  }
  if (royaleHealth) {
    const { small, large } = royaleHealth;
    sentences.push(
      `has ${small}% of the usual health in a royale of 8, and ${large}% in one of 24`,
    );
  }
  return sentences;
}

type Wording = [from: RegExp, to: string][];

/**
 * The same events have other names on a card, where no ball is anyone's enemy. There "ball" alone
 * means one that bounces, so a sentence says "ball or unit" wherever the sim counts both.
 */
const CARD_WORDING: Wording = [
  [/^on entry/, 'when a ball or unit enters'],
  [/^at the end of the round/, 'at the end'],
  // These events have no other party, and look to the nearest.
  [/(?<=^(?:every|at|when the combo) .*)\bthe enemy\b/g, 'the nearest enemy'],
  [/(?<=^when (?:hit by )?a ball or unit.*)\bthe enemy's/g, 'its'],
  [/(?<=^when (?:hit by )?a ball or unit.*)\bthe enemy\b/g, 'it'],
  [/\bthe enemy\b/g, 'the other'],
  [/\benemy\b/g, 'ball or unit'],
];
const WALL_WORDING: Wording = [[/^on contact/, 'when hit by a ball or unit'], ...CARD_WORDING];

const reword = (sentences: string[], wording: Wording): string[] =>
  sentences.map((text) => wording.reduce((told, [from, to]) => told.replace(from, to), text));

function onCard(card: Card, own: string[], tell: RuleDescriber, level?: number) {
  const { id, name, emoji, kind, chamber, aura = {} } = card;
  const shape =
    chamber && `${chamber.gate ? 'an open' : 'a sealed'} ${chamber.sides}-sided chamber`;
  const granted = traitsOf({ id, name, emoji, grants: aura.grants }, tell, level);
  const isWall = kind === 'improvement' || kind === 'chamber';
  return [
    shape ?? '',
    linksOf(card, tell, level),
    ...reword(own, isWall ? WALL_WORDING : CARD_WORDING),
    ...granted.map((text) => `every ball: ${text}`),
    ...reword(tell.rules(aura.rules), CARD_WORDING).map((text) => `every ball, ${text}`),
  ];
}

function linksOf({ links, kind }: Card, tell: RuleDescriber, level = 1): string {
  if (!links) return '';
  const { to, only, repeats, levels, copies } = links;
  if (copies) {
    const higher = level > 1 ? `, ${counted(level - 1, 'level')} higher` : '';
    return `copies the last ${kind} placed before it${higher}`;
  }
  const [whom, s] =
    to === 'previous'
      ? [`the last ${only ?? 'card'} placed before it`, 's']
      : [only ? `neighbouring ${only}s` : 'its neighbours', ''];
  return repeats === undefined
    ? `${whom} play${s} ${counted(Math.floor(tell.constant(levels ?? 0) ?? 0), 'level')} higher`
    : `${whom} fire${s} ${tell.percent(repeats, [0, MOST_REPEATS])} more often`;
}
