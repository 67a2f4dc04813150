import { useEffect, useRef, useState } from 'preact/hooks';
import type { FinalBlow } from '../../../shared/replay/recap.ts';
import type { Playhead } from '../../../shared/track/playhead.ts';
import { BLOW_REPLAY_SECONDS, BlowReplay } from '../../show/blow-replay.ts';
import { ownBadge } from '../../show/own-badge.ts';
import { reducedMotion, theme } from '../../show/settings.ts';
import type { Stage } from '../../stage/stage.ts';

const PIXELS = 280;
/** With reduced motion, only this much is played, unseen, to give a still of the impact. */
const STILL_SECONDS = 0.25;

/** A browser allows a page few WebGL contexts, so every final blow is drawn on this one. */
let spareStage: Promise<Stage> | undefined;
const createStage = async () => (await import('../../stage/stage.ts')).Stage.create();

const nextFrame = () => new Promise<number>((resolve) => requestAnimationFrame(resolve));

/** Plays it once, for as long as it is `wanted`. */
async function play(replay: BlowReplay, stage: Stage, still: boolean, wanted: () => boolean) {
  replay.draw(still ? BLOW_REPLAY_SECONDS - STILL_SECONDS : 0);
  await stage.loaded();
  const startMs = await nextFrame();
  for (let seconds = still ? Infinity : 0; wanted();) {
    replay.draw(seconds);
    if (seconds >= BLOW_REPLAY_SECONDS) return;
    seconds = ((await nextFrame()) - startMs) / 1000;
  }
}

/** The final blow again, in a small picture. A press repeats it. */
export function FinalBlowAgain({ playhead, blow }: { playhead: Playhead; blow: FinalBlow }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [presses, setPresses] = useState(0);

  useEffect(() => {
    let wanted = true;
    void (spareStage ??= createStage()).then(
      async (stage) => {
        if (!wanted || !canvas.current) return;
        stage.dress(theme.peek(), reducedMotion.peek());
        stage.ownBadge = ownBadge.peek();
        const replay = new BlowReplay(stage, canvas.current, playhead, blow);
        await play(replay, stage, reducedMotion.peek() && presses === 0, () => wanted);
      },
      // The browser has no context to spare. The words beside the picture say what the blow was.
      () => canvas.current?.parentElement?.setAttribute('hidden', ''),
    );
    return () => void (wanted = false);
  }, [playhead, presses]);

  return (
    <button
      class="final-blow"
      type="button"
      aria-label="Replay the final blow"
      onClick={() => setPresses(presses + 1)}
    >
      <canvas ref={canvas} width={PIXELS} height={PIXELS} />
      <span>Replay</span>
    </button>
  );
}
