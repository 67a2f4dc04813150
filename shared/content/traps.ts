// Rules that are valid, but seldom do what their writer meant.
import type { Content, Rule, Step } from '../engine/rules/content.ts';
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

/** The steps that deal damage to the usual target, at once or after a wait. */
function unaimedDamage(steps: Step[], path: Path): Path[] {
  return steps.flatMap((step, i) => {
    if (step.to !== undefined) return [];
    if ('damage' in step) return [[...path, i, 'damage']];
    const waiting = step.after as { do: Step[] } | undefined;
    return waiting ? unaimedDamage(waiting.do, [...path, i, 'after', 'do']) : [];
  });
}

export function trapsIn({ statuses, weapons }: Content): Problem[] {
  const paths = statuses.flatMap(({ rules = [] }, status) =>
    rules.flatMap((rule, i) =>
      MEETINGS.has(rule.when) ? [] : unaimedDamage(rule.do, ['statuses', status, 'rules', i, 'do']),
    ),
  );
  const idle = weapons.flatMap(({ rules = [], ultimate }, weapon) =>
    rules.flatMap(({ when }, i) =>
      when === 'ultimate' && !ultimate ? [['weapons', weapon, 'rules', i, 'when']] : [],
    ),
  );
  return [
    ...paths.map((path) => ({ path, message: MISAIMED_DAMAGE })),
    ...idle.map((path) => ({ path, message: NO_METER })),
  ];
}
