import type { Card, Content, Piece } from './content.ts';
import { Teller } from './teller.ts';
import { traitsOf } from './traits.ts';

/**
 * What a piece does, in sentences made from its rules.
 * Without `stacks` an item is told as one, and a status by how its numbers depend on them.
 */
export function describe(piece: Piece, content: Content, stacks?: number): string {
  const tell = new Teller(piece, content, 'seconds' in piece ? stacks : (stacks ?? 1));
  const sentences = [traitsOf(piece, tell, stacks).join(', '), ...tell.rules(piece.rules)];
  return ('kind' in piece ? onCard(piece, sentences, tell, stacks) : sentences)
    .filter((sentence) => sentence !== '')
    .map((sentence) => `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.`)
    .join(' ');
}

/** The same events have other names on a card, where no ball is anyone's enemy. */
const CARD_WORDING: [RegExp, string][] = [
  [/\b(every|nearest|random) enemy\b/g, '$1 ball'],
  [/\benemy\b/g, 'ball'],
  [/^on entry/, 'when a ball enters'],
  [/^at the end of the round/, 'at the end'],
];

function onCard(card: Card, own: string[], tell: Teller, level?: number) {
  const { id, name, emoji, kind, chamber, aura = {} } = card;
  const shape =
    chamber && `${chamber.gate ? 'an open' : 'a sealed'} ${chamber.sides}-sided chamber`;
  const granted = traitsOf({ id, name, emoji, grants: aura.grants }, tell, level);
  const isWall = kind === 'improvement' || kind === 'chamber';
  return [
    shape ?? '',
    ...own.map((text) => (isWall ? text.replace(/^on contact/, 'when a ball hits it') : text)),
    ...granted.map((text) => `every ball: ${text}`),
    ...tell.rules(aura.rules).map((text) => `every ball, ${text}`),
  ].map((text) => CARD_WORDING.reduce((told, [from, to]) => told.replace(from, to), text));
}
