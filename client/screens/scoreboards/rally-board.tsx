import { WINNING_POINTS } from '../../../shared/modes/rally/court.ts';
import { isA } from '../../../shared/track/entity.ts';
import type { PaddleLook } from '../../../shared/track/look.ts';
import { sideStyle } from '../../juice/sides.ts';
import type { Projector } from '../../show/projector.ts';
import { useFrame } from '../../show/use-frame.ts';
import { Name } from '../../widgets/emoji-text.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { useGauge } from '../show/use-gauge.ts';
import { You } from '../show/you.tsx';

function Player({ projector, seat }: { projector: Projector; seat: number }) {
  const points = useGauge(projector, 'points')?.[seat] ?? 0;
  const look = useFrame(projector, ({ scene }): PaddleLook | undefined => {
    for (const entity of scene.entities.values())
      if (isA(entity, 'paddle') && entity.side === seat) return entity.look;
    return undefined;
  });
  return (
    <div class="rally-player" data-mirrored={seat === 1} data-tint={sideStyle(seat).tint}>
      <span class="rally-name">
        {look && <Emoji of={look.emoji} />}
        <Name of={look?.name} />
        <You among={[look]} />
      </span>
      <span class="pips" aria-hidden>
        {Array.from({ length: WINNING_POINTS }, (_, i) => (
          <i key={i} data-state={i < points ? 'won' : 'coming'} />
        ))}
      </span>
      <b key={points}>{points}</b>
    </div>
  );
}

export function RallyBoard({ projector }: { projector: Projector }) {
  return (
    <div class="scoreboard" role="status" aria-label="Score">
      <Player projector={projector} seat={0} />
      <Player projector={projector} seat={1} />
    </div>
  );
}
