import { isA } from '../../../shared/track/entity.ts';
import { gaugeIn } from '../../../shared/track/gauges.ts';
import type { Scene } from '../../../shared/track/scene.ts';
import { type FighterState, fighterStateOf, sameFighterStates } from '../../show/fighter-states.ts';
import type { Projector } from '../../show/projector.ts';
import { useFrame } from '../../show/use-frame.ts';
import { useGauge } from '../show/use-gauge.ts';
import { Team } from './team.tsx';

/** Those who began this wave, up or down: not earlier waves' balls, and not what they summoned. */
function rosterIn(scene: Scene): FighterState[] {
  return (gaugeIn(scene, 'roster') ?? []).flatMap((id) => {
    const ball = scene.entities.get(id) ?? scene.fallen.find((fallen) => fallen.id === id);
    return ball && isA(ball, 'ball') ? [fighterStateOf(ball)] : [];
  });
}

export function InvasionBoard({ projector }: { projector: Projector }) {
  const roster = useFrame(projector, ({ scene }) => rosterIn(scene), sameFighterStates) ?? [];
  const [wave = 1, waves = 1] = useGauge(projector, 'wave') ?? [];
  const [home = ''] = useGauge(projector, 'sides') ?? [];
  const on = (side: number) => roster.filter((ball) => ball.side === side);
  return (
    <div class="scoreboard">
      <Team name={home} side={0} members={on(0)} mirrored={false} items={on(0)[0]?.look.items} />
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
      <Team name="Invaders" side={1} members={on(1)} mirrored />
    </div>
  );
}
