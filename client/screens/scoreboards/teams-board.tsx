import { sideStyle } from '../../juice/sides.ts';
import type { BoardOf, Team } from '../../show/scoreboard.ts';
import { Bar } from '../../widgets/bar.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { Name } from '../../widgets/emoji-text.tsx';
import { FightClock } from './fight-clock.tsx';

/** A side's name, its health all told, and who of it is still up. */
function TeamBar({ team, mirrored }: { team: Team; mirrored: boolean }) {
  const { name, side, hp, maxHp, faces, count, items } = team;
  const { tint, mark } = sideStyle(side);
  return (
    <div class="team" data-mirrored={mirrored}>
      <div class="team-name">
        <Emoji of={mark} />
        <Name of={name} />
      </div>
      <Bar label={`${name}'s health`} value={hp} max={maxHp} tint={tint} mirrored={mirrored}>
        {hp}
      </Bar>
      <div class="team-faces">
        {count}
        {faces.map((member) => (
          <span key={member.id} data-out={member.hp === 0} data-own={member.own}>
            <Emoji of={member.emoji} label={member.hp > 0 ? member.name : undefined} />
          </span>
        ))}
        {items.map((item, i) => (
          <Emoji key={i} of={item} />
        ))}
      </div>
    </div>
  );
}

export const Waves = ({ wave: [wave, waves] }: { wave: [number, number] }) => (
  <div class="scoreboard-figure">
    <span>
      Wave <b key={wave}>{wave}</b>
    </span>
    <span class="pips" role="img" aria-label={`of ${waves}`}>
      {Array.from({ length: waves }, (_, i) => (
        <i key={i} data-state={i + 1 < wave ? 'beaten' : i + 1 === wave ? 'here' : 'coming'} />
      ))}
    </span>
  </div>
);

/** Teams, or an invasion's two sides. Two face each other across the clock or the wave. */
export function TeamsBoard({ teams, wave, clock }: BoardOf<'teams'>) {
  const middle = teams.length === 2 ? 1 : teams.length;
  const bars = teams.map((team, i) => <TeamBar key={i} team={team} mirrored={i >= middle} />);
  return (
    <div class="scoreboard">
      {bars.slice(0, middle)}
      {wave ? <Waves wave={wave} /> : <FightClock {...clock} />}
      {bars.slice(middle)}
    </div>
  );
}
