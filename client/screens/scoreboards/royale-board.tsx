import { useFighterStates } from '../../show/fighter-states.ts';
import type { Projector } from '../../show/projector.ts';
import { Field } from '../show/health-bars.tsx';
import { Survivors } from './survivors.tsx';

export function RoyaleBoard({ projector }: { projector: Projector }) {
  const fighters = useFighterStates(projector);
  return (
    <div class="scoreboard">
      <Field fighters={fighters} />
      <Survivors projector={projector} count={fighters.filter(({ hp }) => hp > 0).length} />
    </div>
  );
}
