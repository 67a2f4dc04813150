import { toSeconds } from '../../../shared/track/ticks.ts';
import type { Projector } from '../../show/projector.ts';
import { useFrame } from '../../show/use-frame.ts';
import { Bar } from '../../widgets/bar.tsx';
import { Card } from '../../widgets/card.tsx';
import { Chip } from '../../widgets/chip.tsx';
import { percent } from '../../widgets/numbers.ts';
import { PLOT, type Sandbox } from './sandbox.ts';

const whole = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const fine = new Intl.NumberFormat('en', { maximumFractionDigits: 1 });
const SAMPLES = PLOT.seconds * PLOT.samplesPerSecond;

/** The next of 1, 2, 4, 6, 8, 10, 20… so that the scale seldom changes and halves evenly. */
function roundedUp(value: number): number {
  const decade = 10 ** Math.floor(Math.log10(value));
  return 2 * decade * Math.ceil(value / decade / 2);
}

function Plot({ energies }: { energies: readonly number[] }) {
  const top = roundedUp(Math.max(100, ...energies));
  const line = energies.map((energy, i) => `${i},${(1 - energy / top).toFixed(3)}`).join(' ');
  return (
    <figure class="plot soft">
      <div class="plot-scale" aria-hidden>
        <span>{whole.format(top)}</span>
        <span>{whole.format(top / 2)}</span>
        <span>0</span>
      </div>
      <svg viewBox={`0 0 ${SAMPLES} 1`} preserveAspectRatio="none" aria-hidden>
        <path class="plot-rule" d={`M0 0.5H${SAMPLES}`} />
        <polygon points={`0,1 ${line} ${Math.max(0, energies.length - 1)},1`} />
        <polyline points={line} />
      </svg>
      <figcaption>Sum of all speeds in px/s, over {PLOT.seconds} s</figcaption>
    </figure>
  );
}

export function EnergyReadout({ projector, sandbox }: { projector: Projector; sandbox: Sandbox }) {
  // Ten times a second as it runs, and at every single step.
  useFrame(projector, ({ time, elapsed }) =>
    elapsed > 0 && sandbox.local.rate > 0 ? Math.floor(time * PLOT.samplesPerSecond) : -time,
  );
  const { world, balls, energies } = sandbox;
  const { total = 0, systems = [] } = world.energy ?? {};
  return (
    <Card title="Energy" tint="blue" aside={<Chip tint="white">{whole.format(total)}</Chip>}>
      <dl class="figures">
        <div>
          <dt>Balls</dt>
          <dd>{balls.length}</dd>
        </div>
        <div>
          <dt>Seconds</dt>
          <dd>{toSeconds(world.tick).toFixed(1)}</dd>
        </div>
        <div>
          <dt>Step</dt>
          <dd>{world.tick}</dd>
        </div>
      </dl>
      <Plot energies={energies} />
      <table class="systems">
        <thead class="soft">
          <tr>
            <th scope="col">System</th>
            <th scope="col">Counter</th>
            <th scope="col">Chance</th>
            <th scope="col">Fired</th>
          </tr>
        </thead>
        <tbody>
          {systems.map(({ name, counter, chance, fired }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{(counter < 10 ? fine : whole).format(counter)}</td>
              <td>
                <Bar label={`Chance of ${name}`} value={chance} max={1} tint="green">
                  {percent(chance)}
                </Bar>
              </td>
              <td>{fired}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
