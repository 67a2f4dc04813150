import { useFighterStates } from '../../show/fighter-states.ts';
import type { Projector } from '../../show/projector.ts';
import { FightClock } from '../show/health-bars.tsx';
import { useGauge } from '../show/use-gauge.ts';
import { Team } from './team.tsx';

export function TeamsBoard({ projector }: { projector: Projector }) {
  const fighters = useFighterStates(projector);
  const names = useGauge(projector, 'sides') ?? [];
  const teams = names.map((fullName, side) => {
    const name = names.length === 2 ? fullName : (fullName.split(' ')[0] ?? '');
    const members = fighters.filter((fighter) => fighter.side === side);
    const mirrored = names.length === 2 && side === 1;
    return <Team key={side} {...{ name, side, members, mirrored }} />;
  });
  const middle = names.length === 2 ? 1 : names.length;
  return (
    <div class="scoreboard">
      {teams.slice(0, middle)}
      <FightClock projector={projector} />
      {teams.slice(middle)}
    </div>
  );
}
