import type { Ball } from '../ball.ts';
import { type Body, nearestOf } from '../body.ts';
import { type Context, otherOf, ownerOf } from './context.ts';

interface Selector {
  phrase: string;
  summary: string;
  /** `among` is the balls that `within` lets through. */
  select(context: Context, among: readonly Ball[]): readonly (Body | undefined)[];
}

const isEnemy =
  ({ self }: Context) =>
  (ball: Ball) =>
    ball.side !== self.side;
const isAlly =
  ({ self }: Context) =>
  (ball: Ball) =>
    ball.side === self.side && ball !== self;

const anyOf = ({ world }: Context, balls: Ball[]): Ball[] =>
  balls.length > 0 ? [world.random.pick(balls)] : [];

/** Every `to`. */
export const SELECTORS = {
  self: {
    phrase: 'itself',
    summary: 'What carries the rule. Where it takes a ball, a shot or zone stands for its owner.',
    select: ({ self }) => [self],
  },
  other: {
    phrase: 'the enemy',
    summary: 'The other party to the event, or else the nearest enemy.',
    select: (context) => [otherOf(context)],
  },
  owner: {
    phrase: 'its owner',
    summary: 'Who fired the shot, made the zone, summoned the unit or inflicted the status.',
    select: (context) => [ownerOf(context)],
  },
  'nearest-enemy': {
    phrase: 'the nearest enemy',
    summary: 'The nearest ball of another side.',
    select: (context, among) => [nearestOf(among, context.self, isEnemy(context))],
  },
  'random-enemy': {
    phrase: 'a random enemy',
    summary: 'Any one ball of another side.',
    select: (context, among) => anyOf(context, among.filter(isEnemy(context))),
  },
  enemies: {
    phrase: 'every enemy',
    summary: 'Every ball of another side.',
    select: (context, among) => among.filter(isEnemy(context)),
  },
  'nearest-ally': {
    phrase: 'the nearest ally',
    summary: 'The nearest other ball of its side.',
    select: (context, among) => [nearestOf(among, context.self, isAlly(context))],
  },
  'random-ally': {
    phrase: 'a random ally',
    summary: 'Any one other ball of its side.',
    select: (context, among) => anyOf(context, among.filter(isAlly(context))),
  },
  allies: {
    phrase: 'every ally',
    summary: 'Every other ball of its side.',
    select: (context, among) => among.filter(isAlly(context)),
  },
  occupants: {
    phrase: 'every enemy inside',
    summary: 'Every enemy that overlaps the zone or line.',
    select: (context, among) =>
      among.filter(isEnemy(context)).filter((ball) => context.self.covers(ball)),
  },
} satisfies Record<string, Selector>;
export type SelectorName = keyof typeof SELECTORS;

/** Any part of the ball counts. */
export const isWithin = (ball: Body, centre: Body, radius: number): boolean =>
  centre.distanceTo(ball) <= radius + ball.radius;
