import { BUILT_IN_STATS, isBuiltInStat } from '../sim/stats.ts';
import type { Card, Content, Piece, Unit } from './content.ts';
import { Teller } from './teller.ts';

const GAIT_PHRASES: Record<NonNullable<Unit['moves']>, string> = {
  bounce: 'bounces',
  still: 'stays put',
  chase: 'chases the nearest enemy',
  hover: 'floats high',
  patrol: 'patrols overhead',
};

/** These are plain to see, and would only crowd the text. */
const UNTOLD_STATS = new Set(['reach', 'width', 'size', 'maxSpin', 'weight', 'cruise']);

/**
 * What a piece does, in sentences made from its rules.
 * Without `stacks` an item is told as one, and a status by how its numbers depend on them.
 */
export function describe(piece: Piece, content: Content, stacks?: number): string {
  const tell = new Teller(piece, content, 'seconds' in piece ? stacks : (stacks ?? 1));
  const sentences = [traitsOf(piece, tell, content, stacks).join(', '), ...tell.rules(piece.rules)];
  return ('kind' in piece ? onCard(piece, sentences, tell, content, stacks) : sentences)
    .filter((sentence) => sentence !== '')
    .map((sentence) => `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.`)
    .join(' ');
}

/** The same events have other names on a card, where no ball is anyone's enemy. */
const CARD_WORDING: [RegExp, string][] = [
  [/\b(every|nearest|random) enemy\b/g, '$1 ball'],
  [/\benemy\b/g, 'ball'],
  [/^on entry/, 'when a ball enters'],
  [/^when it is done for/, 'when knocked out'],
  [/^at the end of the round/, 'at the end'],
];

function onCard(card: Card, own: string[], tell: Teller, content: Content, level?: number) {
  const { id, name, emoji, kind, chamber, aura = {} } = card;
  const shape =
    chamber && `${chamber.gate ? 'an open' : 'a sealed'} ${chamber.sides}-sided chamber`;
  const granted = traitsOf({ id, name, emoji, grants: aura.grants }, tell, content, level);
  const isWall = kind === 'improvement' || kind === 'chamber';
  return [
    shape ?? '',
    ...own.map((text) => (isWall ? text.replace(/^on contact/, 'when a ball hits it') : text)),
    ...granted.map((text) => `every ball: ${text}`),
    ...tell.rules(aura.rules).map((text) => `every ball, ${text}`),
  ].map((text) => CARD_WORDING.reduce((told, [from, to]) => told.replace(from, to), text));
}

function traitsOf(piece: Piece, tell: Teller, content: Content, stacks = 1): string[] {
  const traits: string[] = [];
  if ('moves' in piece && piece.moves) traits.push(GAIT_PHRASES[piece.moves]);
  const carried = 'weapon' in piece && content.weapons.find(({ id }) => id === piece.weapon);
  if (carried) traits.push(`carries the ${carried.name}`);

  for (const [name, value] of Object.entries(('stats' in piece && piece.stats) || {})) {
    const unusual = isBuiltInStat(name) && value !== BUILT_IN_STATS[name].start;
    if (unusual && !UNTOLD_STATS.has(name)) traits.push(`${tell.stat(name)} ${tell.number(value)}`);
  }
  for (const [stat, { add, times }] of Object.entries(('grants' in piece && piece.grants) || {})) {
    const stacked = times === undefined ? undefined : Array<number>(stacks).fill(times).join(' * ');
    const change = tell.change(stat, {
      add: add === undefined ? undefined : add * stacks,
      times: stacked,
    });
    traits.push(stat === 'disarmed' ? 'no weapon' : change);
  }
  if ('seconds' in piece) {
    traits.push(`lasts ${tell.seconds(piece.seconds)}`);
    if ((piece.maxStacks ?? 1) > 1) traits.push(`stacks to ${piece.maxStacks}`);
  }
  return traits;
}
