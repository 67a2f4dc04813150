import './health-bars.css';
import { sideStyle } from '../../juice/sides.ts';
import { type FighterState, useFighterStates } from '../../show/fighter-states.ts';
import { isOwn } from '../../show/own-badge.ts';
import type { Projector } from '../../show/projector.ts';
import { useFrame } from '../../show/use-frame.ts';
import { Bar } from '../../widgets/bar.tsx';
import { Counter } from '../../widgets/counter.tsx';
import { Name } from '../../widgets/emoji-text.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { clock } from '../../widgets/numbers.ts';
import { Tooltip } from '../../widgets/tooltip.tsx';

/** A larger field shows its healthiest. */
const MOST_BARS = 8;

const statFormat = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });
const nameOf = ({ look }: FighterState): string => look.name ?? 'Fighter';

function Health({ fighter, mirrored }: { fighter: FighterState; mirrored?: boolean }) {
  const { hp, maxHp, side } = fighter;
  const label = `${nameOf(fighter)}'s health`;
  return (
    <Bar label={label} value={hp} max={maxHp} tint={sideStyle(side).tint} mirrored={mirrored}>
      {hp}
    </Bar>
  );
}

function Duellist({ fighter, mirrored }: { fighter: FighterState; mirrored: boolean }) {
  const { look, side, hp, stat, statuses } = fighter;
  return (
    <div class="duellist" data-mirrored={mirrored} data-tint={sideStyle(side).tint}>
      <span class="duellist-face">
        <Emoji of={hp > 0 ? look.emoji : '😵'} />
      </span>
      <div class="duellist-line">
        <Emoji of={sideStyle(side).mark} />
        <Name of={nameOf(fighter)} />
        {statuses.map(({ name, emoji }) => (
          <Tooltip key={name} tip={name}>
            <Emoji of={emoji} label={name} />
          </Tooltip>
        ))}
      </div>
      <Health fighter={fighter} mirrored={mirrored} />
      {look.weapon && (
        <div class="duellist-line duellist-stat">
          <Emoji of={look.weapon.emoji} label={look.weapon.name} />
          <span class="one-line">
            {look.weapon.grows}{' '}
            <b>
              <Counter value={stat} format={(value) => statOnTheWay(value, stat)} />
            </b>
          </span>
        </div>
      )}
    </div>
  );
}

/** A whole stat counts in whole steps. */
const statOnTheWay = (value: number, goal: number): string =>
  statFormat.format(Number.isInteger(goal) ? Math.round(value) : value);

export function Field({ fighters }: { fighters: FighterState[] }) {
  const shown = fighters.length > MOST_BARS ? fighters.filter(({ hp }) => hp > 0) : fighters;
  // The viewer's own fighter keeps its bar, however it is faring.
  const own = fighters.filter(({ look }) => isOwn(look));
  const ranked = new Set([...own, ...shown.toSorted((a, b) => b.hp - a.hp)]);
  const healthiest = new Set([...ranked].slice(0, MOST_BARS));
  return (
    <ul class="field">
      {fighters
        .filter((fighter) => healthiest.has(fighter))
        .map((fighter) => (
          <li key={fighter.id} data-out={fighter.hp === 0} data-own={own.includes(fighter)}>
            <Emoji of={fighter.look.emoji} />
            <Health fighter={fighter} />
          </li>
        ))}
    </ul>
  );
}

export function FightClock({ projector }: { projector: Projector }) {
  const time = useFrame(projector, ({ scene, time }) => clock(scene.outcome?.seconds ?? time));
  const overtime = useFrame(projector, ({ scene }) => scene.overtime);
  return (
    <span class="fight-clock" role="timer" data-overtime={overtime}>
      {time}
    </span>
  );
}

/** The health and growing stat of whoever the projector is showing. */
export function HealthBars({ projector }: { projector: Projector }) {
  const fighters = useFighterStates(projector);
  const [left, right] = fighters.length === 2 ? fighters : [];
  return (
    <div class="health-bars">
      {left ? <Duellist fighter={left} mirrored={false} /> : <Field fighters={fighters} />}
      <FightClock projector={projector} />
      {right && <Duellist fighter={right} mirrored />}
    </div>
  );
}
