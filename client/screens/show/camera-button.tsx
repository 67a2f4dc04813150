import type { CameraMode } from '../../juice/follower.ts';
import type { Projector } from '../../show/projector.ts';
import { Button } from '../../widgets/button.tsx';
import { Emoji } from '../../widgets/emoji.tsx';

const WORDS: Record<CameraMode, string> = {
  action: 'Follow the action',
  leader: 'Follow the leader',
  own: 'Follow my pick',
  whole: 'Whole arena',
};

/** Says what a tap on the stage does in a big field, and does the same for a keyboard. */
export function CameraButton({ projector }: { projector: Projector }) {
  const other = projector.otherCamera.value;
  if (!other) return null;
  return (
    <p class="camera-button">
      <Button size="small" tint="white" onClick={() => projector.switchCamera()}>
        <Emoji of="🎥" />
        {other.mode === 'own' && other.ownBall ? 'Follow me' : WORDS[other.mode]}
      </Button>
    </p>
  );
}
