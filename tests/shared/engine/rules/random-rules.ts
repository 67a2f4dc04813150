import * as fc from 'fast-check';
import { AIMS } from '../../../../shared/engine/rules/actions/aim.ts';
import { PLACES } from '../../../../shared/engine/rules/actions/places.ts';
import { READINGS } from '../../../../shared/engine/rules/formula.ts';
import { SELECTORS } from '../../../../shared/engine/rules/selectors.ts';
import { TRIGGERS } from '../../../../shared/engine/rules/triggers.ts';
import { BUILT_IN_STATS } from '../../../../shared/engine/stats.ts';

const keyOf = (table: object) => fc.constantFrom(...Object.keys(table));
const stat = fc.oneof(keyOf(BUILT_IN_STATS), fc.constant('charge'));
const name = fc.tuple(
  fc.constantFrom('', 'other.', 'owner.'),
  fc.oneof(keyOf(BUILT_IN_STATS), keyOf(READINGS)),
);
const operand = fc.oneof(
  name.map((parts) => parts.join('')),
  fc.constantFrom('0', '2', '1e300'),
);
const amount = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(0.1, 0.5, 1, 3, 20, 150, 500) },
  fc.constantFrom(0, -1, -1e12, 1e12, 1e-300),
  fc
    .tuple(operand, fc.constantFrom('+', '-', '*', '/', '%', '<', '**'), operand)
    .map((parts) => parts.join(' ')),
);
const aim = keyOf(AIMS);
const at = keyOf(PLACES);
const end = fc.oneof(at, fc.constantFrom('self', 'target'));
const flag = fc.boolean();

const fields = (required: object, optional: object = {}) =>
  fc.record({ ...required, ...optional }, {
    requiredKeys: Object.keys(required),
    noNullPrototype: true,
  } as never);
const amounts = (names: string) => Object.fromEntries(names.split(' ').map((key) => [key, amount]));

/** Valid parameters for every action; those that nest take their insides from `inner`. */
export function paramsFor(inner: { steps: fc.Arbitrary<unknown>; rules: fc.Arbitrary<unknown> }) {
  const traits =
    'damage speed count spread stagger recoil gravity spin bounces pierce homing curve returns orbit seconds size';
  return {
    damage: amount,
    heal: amount,
    shield: amount,
    revive: amount,
    change: fields({ stat, add: amount }, amounts('times set seconds')),
    status: fields({ id: fc.constant('hex') }, amounts('stacks seconds')),
    impulse: fields({ speed: amount }, { aim }),
    dash: fields({ speed: amount }, { aim, seconds: amount }),
    teleport: fields({ near: amount }, { far: amount }),
    shoot: fields(
      {},
      {
        ...amounts(traits),
        aim,
        at,
        sticks: flag,
        ghostly: flag,
        thrown: flag,
        rules: inner.rules,
      },
    ),
    area: fields({ radius: amount, do: inner.steps }),
    beam: fields({ do: inner.steps }, { aim, width: amount }),
    chain: fields({ range: amount, do: inner.steps }, { jumps: amount }),
    zone: fields(
      { radius: amount, seconds: amount, rules: inner.rules },
      { follows: flag, solid: flag, pull: amount, at },
    ),
    line: fc.oneof(
      fields(
        { seconds: amount, end: fc.constantFrom('self', 'target'), leash: amount },
        { start: end },
      ),
      fields(
        { seconds: amount, end },
        { start: end, solid: flag, rules: inner.rules, width: amount },
      ),
      fields({ seconds: amount }, { start: at, aim, solid: flag, ...amounts('length spin') }),
    ),
    portals: fields(amounts('radius seconds'), { first: at, second: at, rules: inner.rules }),
    steal: fields({ seconds: amount }, { how: fc.constantFrom('take', 'copy', 'swap') }),
    charge: amount,
    spurt: fields({ chance: amount, times: amount, do: inner.steps }),
    summon: fields({ unit: fc.constant('imp') }, amounts('count seconds')),
    split: fields({ health: amount }, { count: amount }),
    after: fields({ seconds: amount, do: inner.steps }),
    ...amounts('chips mult xmult gold combo grow'),
  };
}

const when = fc.oneof({ weight: 3, arbitrary: keyOf(TRIGGERS) }, fields({ every: amount }));
const conditions = fields({}, { ...amounts('chance nth cooldown'), otherHas: fc.constant('hex') });

export function ruleParts(depth: number) {
  const leaves = { steps: fc.constant([{ damage: 1 }]), rules: fc.constant([]) };
  const params = paramsFor(depth > 0 ? ruleParts(depth - 1) : leaves);
  const stepOf = (action: string) =>
    fields(
      { [action]: params[action] },
      { to: keyOf(SELECTORS), within: fc.constantFrom(40, 1000) },
    );
  const steps = fc.array(keyOf(params).chain(stepOf), { minLength: 1, maxLength: 3 });
  const rules = fc.array(fields({ when, do: steps }, { if: conditions }), {
    minLength: 1,
    maxLength: 4,
  });
  return { params, stepOf, steps, rules };
}
