import './picture.css';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { playSoundOf } from '../../audio/sound.ts';
import type { Projector } from '../../show/projector.ts';
import type { StageOptions } from '../../stage/stage.ts';
import { CameraButton } from './camera-button.tsx';

interface PictureProps extends StageOptions {
  projector: Projector;
  /** A strip above the stage, such as the health bars. */
  board?: ComponentChildren;
  /** Drawn over the stage. */
  children?: ComponentChildren;
}

/** The stage in its frame. It fills the height that a grid gives it, and is otherwise 16:9. */
export function Picture({ projector, board, transparent, children }: PictureProps) {
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => (stage.current ? projector.mount(stage.current, { transparent }) : undefined),
    [projector],
  );
  useLayoutEffect(() => playSoundOf(projector), [projector]);
  const trouble = projector.trouble.value;

  return (
    <section class="picture" aria-label="The arena">
      {board && <div class="picture-board">{board}</div>}
      <div class="picture-window">
        <div class="picture-stage" ref={stage} onClick={() => projector.switchCamera()} />
        {trouble && (
          <p class="picture-trouble" role="alert">
            {trouble}
          </p>
        )}
        <div class="picture-overlay">
          {!transparent && <CameraButton projector={projector} />}
          {children}
        </div>
      </div>
    </section>
  );
}
