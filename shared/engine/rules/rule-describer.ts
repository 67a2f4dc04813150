import { oncePer } from '../../memoised.ts';
import { actionOf } from './actions/actions.ts';
import { describeConditions } from './conditions.ts';
import { ConstantFolder } from './constant-folder.ts';
import type { Content, Piece, Rule, Step, Unit } from './content.ts';
import type { Amount } from './formula.ts';
import { NumberDescriber } from './number-describer.ts';
import { SELECTORS } from './selectors.ts';
import { traitsOf } from './traits.ts';
import { PERIOD, TRIGGERS } from './triggers.ts';

/** A unit whose data is longer than this would swamp the text of what summons it. */
const BRIEF_UNIT_CHARACTERS = 600;
const isBrief = oncePer((unit: Unit) => JSON.stringify(unit).length <= BRIEF_UNIT_CHARACTERS);

/** Puts one piece's rules into words. The text comes from the rules alone, so it cannot lie. */
export class RuleDescriber extends NumberDescriber {
  readonly content: Content;
  /** Each is explained once. Not at all by a summon, which ends any circle, nor on a small card. */
  private readonly explained: Set<Unit> | undefined;

  /** Without `stacks`, the text says how the numbers depend on them. */
  constructor(piece: Piece, content: Content, stacks?: number, summoner?: ConstantFolder) {
    const offhand = content.weapons.find(({ id }) => 'offhand' in piece && id === piece.offhand);
    super(piece, new ConstantFolder(piece, stacks, summoner, offhand));
    this.content = content;
    this.explained = summoner || 'kind' in piece ? undefined : new Set();
  }

  /** `carried` rules are a shot's or a zone's. Neighbours that do the same are told as one. */
  rules(rules: readonly Rule[] = [], carried = false): string[] {
    const told: { occasions: string[]; deed: string; always: boolean }[] = [];
    for (const { when, if: conditions = {}, do: steps } of rules) {
      const provisos = describeConditions(conditions, this);
      const occasion = [this.moment(when, carried), ...provisos].join(', ');
      const [deed, always, last] = [this.steps(steps), provisos.length === 0, told.at(-1)];
      if (always && last?.always && last.deed === deed) last.occasions.push(occasion);
      else told.push({ occasions: [occasion], deed, always });
    }
    return told.map(({ occasions, deed }) => `${occasions.join(' and ')}: ${deed}`);
  }

  steps(steps: readonly Step[]): string {
    const phrases = steps.map((step) => {
      const { action, params } = actionOf(step);
      const { to = action.to, within } = step;
      const near = within === undefined ? '' : ` within ${this.number(within)} px`;
      const usual = to === action.to && near === '';
      return action.describe(params, this, usual ? undefined : SELECTORS[to].phrase + near);
    });
    return phrases.join(', ');
  }

  /** What happens to each ball that a blast, a beam or a chain reaches. */
  aside(steps: readonly Step[]): string {
    return ` (${this.steps(steps).replace(/^deal /, '')})`;
  }

  status(id: string): string {
    return this.content.statuses.find((status) => status.id === id)?.name ?? id;
  }

  /** What a summoned unit does, with its summoner's stats worked in. */
  explain(unit: Unit | undefined): string {
    if (!unit || !this.explained || this.explained.has(unit) || !isBrief(unit)) return '';
    this.explained.add(unit);
    const tell = new RuleDescriber(unit, this.content, 1, this.constants);
    const notes = [traitsOf(unit, tell).join(', '), ...tell.rules(unit.rules)].filter(Boolean);
    return notes.length > 0 ? ` (${notes.join('; ')})` : '';
  }

  private moment(when: Rule['when'], carried: boolean): string {
    if (typeof when === 'object') return this.period(when.every);
    const { piece } = this;
    if (when === 'ultimate' && 'ultimate' in piece) return `at full charge, ${piece.ultimate}`;
    // A status hears only its own coming and going.
    if ('seconds' in piece && when === 'gained') return 'as it begins';
    if ('seconds' in piece && when === 'lost') return 'as it ends';
    return carried && when === 'death' ? 'at its end' : TRIGGERS[when].phrase;
  }

  private period(amount: Amount): string {
    const first = this.constants.atFirst(amount);
    const seconds = this.seconds(first ?? amount, PERIOD);
    const changes = first !== undefined && this.constant(amount) === undefined;
    return `every ${seconds === '1 s' ? 'second' : seconds}${changes ? ' at first' : ''}`;
  }
}
