import type { Ball } from '../ball.ts';
import type { Body } from '../body.ts';
import type { World } from '../world.ts';
import type { Source } from './engine.ts';

/** A thing that damage can be put down to. */
export interface Credit {
  name: string;
  emoji?: string;
  /** Whatever it makes is put down to it too, as with an ultimate. */
  inherited?: boolean;
}

/** The circumstances in which a rule runs. */
export interface Context {
  world: World;
  /** The ball, shot or zone that carries the rule. */
  self: Body;
  /** The other party to the event, where it has one. */
  other: Ball | undefined;
  source: Source;
  /** The damage of the blow, for `hit` and `hurt`. */
  amount: number;
  /** It answers a blow or comes from a status, so the damage that it deals is no new blow. */
  secondary: boolean;
  credit: Credit | undefined;
  depth: number;
}

/** Who is credited with what the rule does. */
export const authorOf = ({ source, self }: Context): Ball => source.inflictor ?? self.holder;

/** Whose stats a new shot or zone reads. */
export const makerOf = ({ source, self }: Context): Ball => source.inflictor ?? self.maker;

/** In the card run, the card that is credited: the rule's own, or else its author's. */
export const cardOf = (context: Context): number | undefined =>
  context.source.card ?? authorOf(context).kit.card;

export const ownerOf = (context: Context): Ball =>
  context.source.inflictor ??
  (context.self === context.self.holder ? context.self.holder.summoner : undefined) ??
  context.self.holder;

/** An event without another party looks to the nearest enemy, so any trigger suits any action. */
export const otherOf = ({ other, world, self }: Context): Ball | undefined =>
  other ?? world.nearestEnemy(self);
