import { z } from 'zod';
import { DELIVERIES } from '../../track/look.ts';
import { MOST_ARMS } from '../ball.ts';
import { ANY } from '../layout/any.ts';
import { layoutSchemas } from '../layout/layout-schema.ts';
import { BUILT_IN_STATS, HIGHEST_CAPS, isBuiltInStat, LARGEST_NUMBER } from '../stats.ts';
import { GAITS } from '../steering.ts';
import { tintField } from './actions/action.ts';
import { ACTIONS } from './actions/actions.ts';
import { pointsField } from './actions/shot-traits.ts';
import { HIGHEST_LIMITS } from './allowance.ts';
import { cardFields, checkKind } from './card-fields.ts';
import { conditionsSchema } from './conditions.ts';
import type { Rule, Step } from './content.ts';
import { isReading, namesIn, parseFormula, READINGS } from './formula.ts';
import { SELECTORS } from './selectors.ts';
import { quote, unknownWord } from './suggest.ts';
import { TRIGGERS } from './triggers.ts';
import type { Words } from './words.ts';

/** The names that a piece may refer to. It is read as each piece is checked. */
export interface Scope {
  /** Stats that the piece declares, and stats that anything does. */
  ownStats: string[];
  allStats: string[];
  weapons: string[];
  statuses: string[];
  units: string[];
  tags: string[];
  /** Whether there is a picture for an emoji. */
  canDraw(emoji: string): boolean;
  /** Takes on trust the stats and tags that other pieces would have to declare. */
  excerpt?: boolean;
}

export const LONGEST_SAYING = 240;
const GAMES = ['hero', 'targets'] as const;

const MOST = { rules: 16, steps: 8, formulaLength: 200 };

const keysOf = <Key extends string>(table: Record<Key, unknown>) =>
  Object.keys(table) as [Key, ...Key[]];

const number = z.number().min(-LARGEST_NUMBER).max(LARGEST_NUMBER);
const id = z
  .string()
  .trim()
  .regex(/^[A-Za-z\d][\w-]{0,31}$/, 'must be up to 32 letters, digits and hyphens')
  .toLowerCase();
const statName = z
  .string()
  .regex(/^[a-z][A-Za-z\d]{0,31}$/, 'must be one word, such as fireRate')
  // msgpackr tells a plain object by this field, and would fail to write the replay.
  .refine((name) => name !== 'constructor', 'is a reserved word; choose another name');
const label = (longest: number) =>
  z
    .string()
    .trim()
    .min(1)
    .max(longest)
    // As a pattern in the JSON Schema, \p would be misread by validators without Unicode escapes.
    .refine((text) => !/\p{Cc}/u.test(text), 'must be one line of text');

/** Refuses a string when `problem` finds something to say about it. */
const checked = (schema: z.ZodString, problem: (text: string) => string | undefined) =>
  schema.superRefine((text, check) => {
    const message = problem(text);
    if (message !== undefined) check.addIssue({ code: 'custom', message });
  });

const reference = (schema: z.ZodString, what: string, known: () => string[]) =>
  checked(schema, (name) =>
    known().includes(name) ? undefined : unknownWord(what, name, known()),
  );

function formulaProblem(text: string, scope: Scope): string | undefined {
  if (text.length > MOST.formulaLength)
    return `a formula has ${MOST.formulaLength} characters at most`;
  try {
    for (const { of, name } of namesIn(parseFormula(text))) {
      if (scope.excerpt && of !== 'self') continue;
      const stats = of === 'self' ? scope.ownStats : scope.allStats;
      if (isReading(name) || isBuiltInStat(name) || stats.includes(name)) continue;
      return unknownWord('number', name, [
        ...stats,
        ...keysOf(READINGS),
        ...keysOf(BUILT_IN_STATS),
      ]);
    }
    return undefined;
  } catch (error) {
    return `cannot read ${quote(text)} as a number: ${(error as Error).message}`;
  }
}

/** How an author's sentence quotes a stat. */
export const QUOTED_STAT = /\{(\w+)\}/g;

function quotedStatProblem(text: string, { ownStats }: Scope): string | undefined {
  const names = [...text.matchAll(QUOTED_STAT)].map(([, name = '']) => name);
  const stranger = names.find((name) => !ownStats.includes(name));
  return stranger === undefined ? undefined : unknownWord('stat', stranger, ownStats);
}

const capsOf = <Name extends string>(highest: Record<Name, number>) =>
  Object.fromEntries(
    keysOf(highest).map((name) => [name, z.number().positive().max(highest[name]).optional()]),
  ) as Record<Name, z.ZodOptional<z.ZodNumber>>;

const HIGHEST = { ...HIGHEST_CAPS, ...HIGHEST_LIMITS };
export const ROYALE_HEALTH = { least: 20, most: 500 };

function wordSchemas(scope: Scope): Words {
  const words: Words = {
    amount: z
      .union([number, checked(z.string(), (text) => formulaProblem(text, scope))])
      .meta({ id: 'amount' }),
    stat: scope.excerpt
      ? statName
      : reference(z.string(), 'stat', () => [...scope.allStats, ...keysOf(BUILT_IN_STATS)]),
    status: reference(id, 'status', () => scope.statuses),
    unit: reference(id, 'unit', () => scope.units),
    mark: scope.excerpt
      ? id
      : reference(id, 'status or tag', () => [...scope.statuses, ...scope.tags]),
    emoji: checked(z.string().trim(), (text) =>
      scope.canDraw(text)
        ? undefined
        : `${quote(text)} is not one emoji that Twemoji draws${/\.\w+$/.test(text) ? ', and a picture must be a .png or .webp file' : ''}`,
    ),
    steps: z.lazy(() => steps),
    rules: z.lazy(() => rules),
  };

  const actions = Object.entries(ACTIONS).map(
    ([name, action]) => [name, action.schema(words).optional().describe(action.summary)] as const,
  );
  const step: z.ZodType<Step> = z
    .strictObject({
      to: z.enum(keysOf(SELECTORS)).optional().describe('Whom it is done to.'),
      within: words.amount.optional().describe('Only to those within this many pixels.'),
      ...Object.fromEntries(actions),
    })
    .refine((given) => Object.keys(given).filter((key) => key in ACTIONS).length === 1, {
      error: 'each step takes exactly one action; start another with a new "-"',
      when: ({ issues }) => issues.length === 0,
    })
    .meta({ id: 'step' });
  const steps = z.array(step).min(1).max(MOST.steps);

  const rule: z.ZodType<Rule> = z
    .strictObject({
      when: z.union([z.enum(keysOf(TRIGGERS)), z.strictObject({ every: words.amount })]),
      if: conditionsSchema(words).optional(),
      do: words.steps,
    })
    .meta({ id: 'rule' });
  const rules = z.array(rule).max(MOST.rules);
  return words;
}

/** The one definition of what a pack may hold: it gives the types, the checks and the JSON Schema. */
export function pieceSchemas(scope: Scope) {
  const words = wordSchemas(scope);
  const ownStat = reference(z.string(), 'stat', () => [
    ...scope.ownStats,
    ...keysOf(BUILT_IN_STATS),
  ]);
  const common = {
    id: id.describe('How rules and commands refer to it, in any letter case.'),
    name: label(32).describe('What viewers read.'),
    emoji: words.emoji.describe('Its picture.'),
    tags: z.array(id).max(8).optional().describe('Words that `has` and `otherHas` can test for.'),
    rules: words.rules.optional().describe('What it does.'),
    says: checked(label(LONGEST_SAYING), (text) => quotedStatProblem(text, scope))
      .optional()
      .describe('Your own sentence about it. `{damage}` gives the starting value of that stat.'),
  };
  const stats = z
    .record(statName, number)
    .superRefine((given, check) => {
      for (const [name, value] of Object.entries(given)) {
        const message = statProblem(name, value);
        if (message) check.addIssue({ code: 'custom', message, path: [name] });
      }
    })
    .optional()
    .describe('Starting values of built-in stats, and of any counters of its own.');
  const grants = z
    .record(words.stat, z.strictObject({ add: number.optional(), times: number.optional() }))
    .optional()
    .describe('Changes to stats that hold for as long as it does, once for each stack.');
  const moves = z
    .enum(['bounce', ...keysOf(GAITS)])
    .optional()
    .describe('`bounce` unless given.');
  const weapon = reference(id, 'weapon', () => scope.weapons)
    .optional()
    .describe('What it carries.');
  const shown = z.strictObject({ stat: ownStat, label: label(16) });
  const percent = z.number().min(ROYALE_HEALTH.least).max(ROYALE_HEALTH.most);

  return {
    weapons: z.strictObject({
      ...common,
      face: words.emoji.describe('The face of the house fighter who carries it.'),
      points: pointsField,
      delivery: z.enum(DELIVERIES).optional().describe('Picks its animation and sound.'),
      stats,
      grows: shown.describe('The stat that is always on screen, and what to call it.'),
      shows: z.array(shown).min(1).max(2).optional().describe('One or two more to show beside it.'),
      bare: z.boolean().optional().describe('Nothing is drawn in its hand, and its reach is 0.'),
      arms: z
        .union([z.int().min(1).max(MOST_ARMS), ownStat])
        .optional()
        .describe(
          `How many it holds, evenly spaced: up to ${MOST_ARMS}, or a stat that counts them. Only the first parries.`,
        ),
      offhand: weapon.describe(
        "Another weapon, held on every second arm. Both sets of rules run, each hearing only its own `touch`; where both declare a stat, this one's counts.",
      ),
      caps: z
        .strictObject(capsOf(HIGHEST))
        .optional()
        .describe(
          `Raises its fighter's limits, at most to ${Object.entries(HIGHEST)
            .map((cap) => cap.join(' '))
            .join(', ')}.`,
        ),
      ultimate: label(24)
        .optional()
        .describe(
          'Gives it a meter, which `charge` fills, and names what its `ultimate` rules do.',
        ),
      secondForm: z
        .strictObject({
          name: label(24),
          below: z.number().positive().max(1),
          emoji: words.emoji.optional(),
          points: pointsField,
          grants,
          rules: words.rules.optional(),
        })
        .optional()
        .describe(
          'Taken once, when its health falls to the share `below`. It adds its grants and rules, and any emoji becomes the weapon.',
        ),
      royaleHealth: z
        .strictObject({ small: percent, large: percent })
        .optional()
        .describe(
          'Its share of the usual health, in percent, in a royale of 8 and in one of 24 or more.',
        ),
      tune: z
        .record(
          ownStat,
          z.strictObject({ weak: number, strong: number, step: number.positive().optional() }),
        )
        .optional()
        .describe('Stats that the balance lab may move, how far each way, and in what steps.'),
    }),
    items: z.strictObject({
      ...common,
      stats,
      grants,
      game: z
        .enum(GAMES)
        .optional()
        .describe('Makes it an item of that game, which invasions and parties never hand out.'),
      price: z
        .int()
        .min(1)
        .max(99)
        .optional()
        .describe("In its game's shop. Without one, an item of the hero is a prize."),
      points: pointsField.describe(
        "Makes it the weapon that the hero starts with. It is where the emoji's tip points, in degrees clockwise from the right.",
      ),
    }),
    statuses: z.strictObject({
      ...common,
      tint: tintField,
      seconds: z.number().positive().max(120).describe('How long it lasts.'),
      maxStacks: z.int().min(1).max(99).optional().describe('1 unless given.'),
      grants,
    }),
    units: z.strictObject({
      ...common,
      moves,
      weapon,
      stats,
    }),
    cards: z
      .strictObject({
        ...common,
        ...cardFields(id, words),
        moves,
        weapon,
        stats,
        grants,
        aura: z
          .strictObject({ grants, rules: words.rules.optional() })
          .optional()
          .describe('What it gives every bouncing ball.'),
      })
      .superRefine(checkKind),
  };
}

export function arenaAndCourseSchemas(scope: Scope) {
  const words = wordSchemas(scope);
  const common = {
    id: id
      .refine((given) => given !== ANY, 'is a reserved word; choose another id')
      .describe('How playlists and commands refer to it, in any letter case.'),
    name: label(32).describe('What viewers read.'),
    emoji: words.emoji.describe('Its picture.'),
    says: label(LONGEST_SAYING).optional().describe('Your own sentence about it.'),
  };
  return layoutSchemas(common, { ...words, unknownWord });
}

function statProblem(name: string, value: number): string | undefined {
  if (isReading(name)) return `"${name}" already means something in formulas; choose another name`;
  if (!isBuiltInStat(name)) return undefined;
  const { low, high } = BUILT_IN_STATS[name];
  return value < low || value > high ? `must be from ${low} to ${high}` : undefined;
}
