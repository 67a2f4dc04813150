import './winner.css';
import type { ComponentChildren } from 'preact';
import type { Side } from '../../../shared/content/side.ts';
import { winnerWords } from '../../../shared/modes/winner-words.ts';
import { sideStyle } from '../../juice/sides.ts';
import { FINAL_BLOW_SECONDS } from '../../show/announcer.ts';
import type { Projector } from '../../show/projector.ts';
import { useFrame } from '../../show/use-frame.ts';
import { Emoji } from '../../widgets/emoji.tsx';
import { RichText } from '../../widgets/rich-text.tsx';
import { Face } from './face.tsx';
import { Placings } from './placings.tsx';
import { useGauge } from './use-gauge.ts';

interface WinnerProps {
  projector: Projector;
  lineup: Side[];
  /** Appears under the winner's name. */
  children?: ComponentChildren;
}

/** Reads the result from the picture itself, and so can never give it away early. */
export function Winner({ projector, lineup, children }: WinnerProps) {
  const outcome = useFrame(projector, ({ scene: { outcome }, time }) =>
    outcome && time >= outcome.seconds + FINAL_BLOW_SECONDS ? outcome : undefined,
  );
  const index = outcome?.winner ?? -1;
  const side = lineup[index];
  const look = side?.fighters[0]?.look;
  const out = useGauge(projector, 'out');
  const { verb, sentence } = winnerWords(useGauge(projector, 'board'), lineup, index);
  return (
    <div class="winner" aria-live="polite">
      {outcome && (
        <>
          <h2 class="shout" data-tint="yellow">
            <span class="winner-badge" data-tint={sideStyle(index).tint}>
              {look ? <Face look={look} side={index} /> : <Emoji of="🤝" />}
              {verb && <Emoji of="👑" />}
            </span>
            <RichText text={`${sentence}!`} effect="wave" />
          </h2>
          {out && <Placings lineup={lineup} out={out} />}
          {children}
        </>
      )}
    </div>
  );
}
