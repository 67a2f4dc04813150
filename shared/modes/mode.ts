import type { z } from 'zod';
import type { Side } from '../content/side.ts';
import type { Content } from '../engine/rules/content.ts';
import type { Earnings } from '../engine/score.ts';
import type { Firings } from '../engine/scoring.ts';
import type { World, WorldPlan } from '../engine/world.ts';
import { InputError } from '../input-error.ts';
import type { About } from './about.ts';
import type { MatchSpec } from './spec.ts';

export interface Verdict {
  /** The winning side; null is a draw. */
  winner: number | null;
  /** Every side, best first, where the mode ranks them. */
  placings?: number[];
  /** Of each side, where the mode counts any. */
  points?: number[];
  /** In a round of the card run, what each card earned. */
  earnings?: Earnings[];
  cards?: { fired: Firings; growth: number }[];
}

/** Watches one match for its mode. */
export interface Referee {
  /** Runs after each step of the world, and gives the verdict once there is one. */
  step(): Verdict | undefined;
  /** Runs in its place during the outro. */
  afterwards?(): void;
  /** The values may be any finite numbers, as in a forged replay. */
  input?(seat: number, values: readonly number[]): void;
  /** False where the track should stop at the verdict. */
  outro?: boolean;
}

export interface Mode {
  fighters: About['fighters'];
  /** The settings that it reads from a spec, if any. */
  options?: z.ZodObject;
  /** Finishes a new spec: deals its fighters to sides, and adds content that the mode brings. */
  cast?(spec: MatchSpec, catalog: Content): MatchSpec;
  /** Who can win, where that is not simply the fighters by side. */
  sides?(spec: MatchSpec): Side[];
  /** Chooses the world's laws, and then fills the world that was made from them. */
  layOut(spec: MatchSpec): { plan: WorldPlan; begin(world: World): Referee };
}

export function optionsOf<Options>(spec: MatchSpec, schema: z.ZodType<Options>): Options {
  const { data, error } = schema.safeParse(spec.options);
  if (!error) return data;
  const problems = error.issues.map(({ path, message }) => [...path, message].join(': '));
  throw new InputError(`mode ${spec.mode}: ${problems.join('; ')}`);
}
