import { describe } from '../../content/describe.ts';
import { contentUsedBy, lookUp } from '../../engine/rules/catalog.ts';
import type { Card, Content, Rule } from '../../engine/rules/content.ts';
import type { Amount } from '../../engine/rules/formula.ts';
import { memoised, oncePer } from '../../memoised.ts';
import { type CardFace, TOP_LEVEL } from './card-face.ts';
import { estimate } from './estimate.ts';
import { fires } from './links.ts';

/** Every move shows the whole deck, and putting rules into words is most of the cost of that. */
const textsIn = oncePer((content: Content) =>
  memoised((card: Card) => memoised((level: number) => describe(card, content, level))),
);

export function faceOf(card: Card, content: Content, level = 1): CardFace {
  const { id, name, emoji, kind, archetype, rarity, cost } = card;
  const text = textsIn(content)(card)(level);
  const shape = {
    armed: !!card.weapon,
    links: card.links,
    fires: fires(card),
    size: card.stats?.size,
  };
  return { id, name, emoji, text, kind, archetype, rarity, cost, level, ...shape };
}

/** One for each level. */
export const facesOf = (id: string, content: Content): CardFace[] =>
  Array.from({ length: TOP_LEVEL }, (_, i) => faceOf(lookUp(content, 'cards', id), content, i + 1));

const ALWAYS_AFFORDABLE_MANA = 2;
/** Pixels a second. */
const SLOW_BALL = 130;
const SURE_SECONDS = 10;

/** A ball that is sure to score chips with no other card's help. Every hand is dealt one. */
export function isOpener({ kind, cost, rules = [] }: Card): boolean {
  const least = (amount: unknown = 0) =>
    estimate(amount as Amount, { level: 1, speed: SLOW_BALL }, 0);
  const isSure = ({ when, if: conditions }: Rule) =>
    !conditions &&
    (typeof when === 'object'
      ? least(when.every) <= SURE_SECONDS
      : when === 'wall' || when === 'floor');
  const scores = rules
    .filter(isSure)
    .some((rule) => rule.do.some((step) => !step.to && least(step.chips) >= 1));
  return kind === 'ball' && cost <= ALWAYS_AFFORDABLE_MANA && scores;
}

export const givesMult = ({ rules = [], aura }: Card): boolean =>
  [...rules, ...(aura?.rules ?? [])].some((rule) =>
    rule.do.some((step) => step.mult ?? step.xmult),
  );

/** The cards, with all that they can bring into play: what a run must keep with it. */
export const cardSetOf = (catalog: Content): Content => contentUsedBy(catalog, catalog.cards);
