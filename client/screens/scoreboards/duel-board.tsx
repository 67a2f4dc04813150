import { sideStyle } from '../../juice/sides.ts';
import type { BoardOf, Duellist } from '../../show/scoreboard.ts';
import { Bar } from '../../widgets/bar.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { Name } from '../../widgets/emoji-text.tsx';
import { Tooltip } from '../../widgets/tooltip.tsx';
import { FightClock } from './fight-clock.tsx';
import './duel-board.css';

const Ultimate = ({ name, charge }: NonNullable<Duellist['ultimate']>) => (
  <div
    class="ultimate"
    role="progressbar"
    aria-label={name}
    aria-valuenow={Math.round(charge * 100)}
    data-full={charge >= 1}
  >
    <i style={{ scale: `${charge} 1` }} />
    <Name of={name} />
  </div>
);

function Corner({ fighter, mirrored }: { fighter: Duellist; mirrored: boolean }) {
  const { name, emoji, side, colour, hp, maxHp, statuses, weapon, tag, stats, ultimate } = fighter;
  const { tint, mark } = sideStyle(side, colour);
  return (
    <div class="duellist" data-mirrored={mirrored} data-tint={tint}>
      <span class="duellist-face" data-out={hp === 0}>
        <Emoji of={emoji} />
      </span>
      <div class="duellist-line duellist-name">
        <Emoji of={mark} />
        <Name of={name} />
        {tag && (
          <span key={tag} class="duellist-tag">
            <Name of={tag} />
          </span>
        )}
        {statuses.map((status) => (
          <Tooltip key={status.name} tip={status.name}>
            <Emoji of={status.emoji} label={status.name} />
          </Tooltip>
        ))}
      </div>
      <div class="duellist-line duellist-bars">
        <Bar label={`${name}'s health`} value={hp} max={maxHp} tint={tint} mirrored={mirrored}>
          {hp}
        </Bar>
        {ultimate && <Ultimate {...ultimate} />}
      </div>
      {weapon && (
        <div class="duellist-line duellist-stats" data-count={stats.length}>
          <Emoji of={weapon.emoji} label={weapon.name} />
          {stats.map(({ label, value }, i) => (
            <span key={i} class="duellist-stat">
              <span class="one-line">{label}</span> <b key={value}>{value}</b>
            </span>
          ))}
        </div>
      )}
    </div>
  );
}

/** Two fighters face to face: health, growing stats and ultimate. */
export function DuelBoard({ fighters: [left, right], clock }: BoardOf<'duel'>) {
  return (
    <div class="health-bars">
      {left && <Corner fighter={left} mirrored={false} />}
      <FightClock {...clock} />
      {right && <Corner fighter={right} mirrored />}
    </div>
  );
}
