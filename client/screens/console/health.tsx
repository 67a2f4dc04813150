import type { Overview } from '../../../shared/api/console.ts';
import { sum } from '../../../shared/betting/pool.ts';
import { Card } from '../../widgets/card.tsx';
import { Chip } from '../../widgets/chip.tsx';
import { coins, percent } from '../../widgets/numbers.ts';

/** Past these, viewers begin to feel it. */
const STRAINED = { lagMs: 250, storeMs: 500 };

function duration(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** `troubled`: the page's banner says why, and the readings may be old. */
export function HealthCard({ overview, troubled }: { overview: Overview; troubled: boolean }) {
  const { health, rooms } = overview;
  const { cpuShare, lagMs, storeMs, memoryBytes, uptimeSeconds } = health;
  const strained = lagMs > STRAINED.lagMs || storeMs > STRAINED.storeMs;
  const readings = {
    Watching: coins(sum(rooms.map(({ spectators }) => spectators))),
    Processor: `${percent(cpuShare)} of a core`,
    Memory: `${coins(memoryBytes / 1e6)} MB`,
    'Running late': `${coins(lagMs)} ms`,
    Database: `${coins(storeMs)} ms`,
    'Up for': duration(uptimeSeconds),
  };
  const word = troubled ? 'In trouble' : strained ? 'Strained' : 'Healthy';
  const verdict = <Chip tint={troubled || strained ? 'orange' : 'white'}>{word}</Chip>;
  return (
    <Card title="Server" tint="green" aside={verdict} class="console-health">
      <dl>
        {Object.entries(readings).map(([name, reading]) => (
          <div key={name}>
            <dt class="soft">{name}</dt>
            <dd>{reading}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
