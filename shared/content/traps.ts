// Rules that are valid, but seldom do what their writer meant.
import { contentUsedBy } from '../engine/rules/catalog.ts';
import {
  type Content,
  entriesIn,
  NO_CONTENT,
  type Rule,
  type Step,
} from '../engine/rules/content.ts';
import type { Trigger } from '../engine/rules/triggers.ts';
import type { Path, Problem } from './wording.ts';

/** Events at which `other` is a ball that the carrier has just met, as thorns want. */
const MEETINGS = new Set<Rule['when']>([
  'touch',
  'hit',
  'hurt',
  'blow',
  'parry',
  'bump',
  'kill',
  'death',
  'shot-hit',
  'enter',
] satisfies Trigger[]);

const MISAIMED_DAMAGE =
  'this damage goes to the other ball, not to the one that has the status, so a poison would hurt ' +
  'whoever inflicts it; add "to: self", or "to: other" if that is meant';

const NO_METER =
  'this never runs, since the weapon has no meter; name one with "ultimate: Its name"';

const SET_FOR_GOOD =
  '"set" is for good, whatever "seconds" says; use "add" or "times" for a change that ends';

const CERTAIN = 'a chance runs from 0 to 1, so this always happens; write 0.25 for 25%';

/** The steps that deal damage to the usual target: at once, after a wait or in a spurt. */
function unaimedDamage(steps: Step[], path: Path): Path[] {
  return steps.flatMap((step, i) => {
    if (step.to !== undefined) return [];
    if ('damage' in step) return [[...path, i, 'damage']];
    return ['after', 'spurt'].flatMap((action) => {
      const inner = step[action] as { do: Step[] } | undefined;
      return inner ? unaimedDamage(inner.do, [...path, i, action, 'do']) : [];
    });
  });
}

const misaimed = ({ statuses }: Content): Problem[] =>
  statuses
    .flatMap(({ rules = [] }, status) =>
      rules.flatMap((rule, i) =>
        MEETINGS.has(rule.when)
          ? []
          : unaimedDamage(rule.do, ['statuses', status, 'rules', i, 'do']),
      ),
    )
    .map((path) => ({ path, message: MISAIMED_DAMAGE }));

function neverCharged({ weapons }: Content): Problem[] {
  const idle = (rules: Rule[] = [], ...path: Path) =>
    rules.flatMap(({ when }, i) =>
      when === 'ultimate' ? { path: [...path, 'rules', i, 'when'], message: NO_METER } : [],
    );
  return weapons.flatMap(({ rules, secondForm, ultimate }, i) =>
    ultimate
      ? []
      : [...idle(rules, 'weapons', i), ...idle(secondForm?.rules, 'weapons', i, 'secondForm')],
  );
}

/** Those that can be in any rule, however deep. */
function misread(value: unknown, path: Path = []): Problem[] {
  if (typeof value !== 'object' || value === null) return [];
  const { chance, set, seconds, add, times } = value as Record<string, unknown>;
  const key = path.at(-1);
  if (
    key === 'change' &&
    set !== undefined &&
    seconds !== undefined &&
    (add ?? times) === undefined
  )
    return [{ path: [...path, 'seconds'], message: SET_FOR_GOOD }];
  const isCertain = (key === 'if' || key === 'spurt') && typeof chance === 'number' && chance > 1;
  return [
    ...(isCertain ? [{ path: [...path, 'chance'], message: CERTAIN }] : []),
    ...Object.entries(value).flatMap(([name, inner], i) =>
      misread(inner, [...path, Array.isArray(value) ? i : name]),
    ),
  ];
}

/** A status or unit that happens to have a built-in one's id changes the built-in pieces that use it. */
function takenOver(pack: Content, base: Content): Problem[] {
  const isIn = (pieces: { id: string }[], id: string) => pieces.some((piece) => piece.id === id);
  const others = (['weapons', 'items', 'cards'] as const).flatMap((section) =>
    entriesIn(base, section).filter(({ id }) => !isIn(pack[section], id)),
  );
  return (['statuses', 'units'] as const).flatMap((section) =>
    pack[section].flatMap(({ id }, i) => {
      if (!isIn(base[section], id)) return [];
      const user = others.find((piece) => isIn(contentUsedBy(base, [piece])[section], id));
      const message = `this replaces the built-in "${id}", and so changes ${user?.name} too; give it another id unless that is meant`;
      return user ? { path: [section, i, 'id'], message } : [];
    }),
  );
}

/** A fighter has one set of stats, in which an item's starting value takes the place of its weapon's. */
function overwritten(pack: Content, base: Content): Problem[] {
  const weapons = [...pack.weapons, ...base.weapons];
  const owners = new Map(
    weapons.flatMap(({ name, stats = {} }) => Object.keys(stats).map((stat) => [stat, name])),
  );
  return pack.items.flatMap(({ stats = {} }, i) =>
    Object.keys(stats).flatMap((stat) => {
      const message = `this replaces the value that ${owners.get(stat)} starts with; give it another name, or use "grants"`;
      return owners.has(stat) ? { path: ['items', i, 'stats', stat], message } : [];
    }),
  );
}

/** `base` is the content that the pack goes on top of. */
export const trapsIn = (pack: Content, base = NO_CONTENT): Problem[] => [
  ...misaimed(pack),
  ...neverCharged(pack),
  ...misread(pack),
  ...takenOver(pack, base),
  ...overwritten(pack, base),
];
