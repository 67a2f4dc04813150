import './face.css';
import type { BallLook } from '../../../shared/track/look.ts';
import { sideStyle } from '../../juice/sides.ts';
import { Emoji } from '../../widgets/emoji.tsx';

/** As large as an emoji would be in its place. */
export function NumberedBall({ label, side }: { label: string; side: number }) {
  return (
    <span class="numbered-ball" data-tint={sideStyle(side).tint} aria-hidden>
      <span>{label}</span>
    </span>
  );
}

/** A ball as the stage shows it: its number if it has one, and otherwise its emoji. */
export function Face({
  look: { label, emoji },
  side,
}: {
  look: Pick<BallLook, 'emoji' | 'label'>;
  side: number;
}) {
  return label === undefined ? <Emoji of={emoji} /> : <NumberedBall label={label} side={side} />;
}
