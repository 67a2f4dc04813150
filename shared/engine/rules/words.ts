import type { z } from 'zod';
import type { Rule, Step } from './content.ts';
import type { Amount } from './formula.ts';

/** The schemas that actions and conditions build their own from. */
export interface Words {
  amount: z.ZodType<Amount>;
  /** Names that must exist. A mark is a status or a tag. */
  stat: z.ZodType<string>;
  status: z.ZodType<string>;
  unit: z.ZodType<string>;
  mark: z.ZodType<string>;
  emoji: z.ZodType<string>;
  steps: z.ZodType<Step[]>;
  rules: z.ZodType<Rule[]>;
}
