import type { Content } from '../../../engine/rules/content.ts';
import type { Random } from '../../../math/random.ts';
import { choicesIn } from '../choices.ts';
import type { Choice } from '../moves.ts';
import type { RunView } from '../view.ts';
import { bestChoice } from './best-choice.ts';
import { farSighted, shortSighted } from './outlook.ts';

/** It has what a player has: the view, and the cards' rules as the codex gives them. */
export type Bot = (view: RunView, codex: Content, random: Random) => Choice;

/** Does anything at all, but never plays a round while it could place another card. */
function random(view: RunView, _: Content, dice: Random): Choice {
  const choices = choicesIn(view);
  const placings = choices.filter(({ kind }) => kind === 'place');
  if (placings.length > 0) return dice.pick(placings);
  return dice.pick(dice.pick([...Map.groupBy(choices, ({ kind }) => kind).values()]));
}

const greedy: Bot = (view, codex) => bestChoice(view, codex, shortSighted());
const planner: Bot = (view, codex) => bestChoice(view, codex, farSighted(view));

export const BOTS = { random, greedy, planner } satisfies Record<string, Bot>;
export type BotName = keyof typeof BOTS;
