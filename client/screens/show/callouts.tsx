import './callouts.css';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Side } from '../../../shared/content/side.ts';
import { playSound } from '../../audio/sound.ts';
import { Announcer, CALLOUT_SECONDS } from '../../show/announcer.ts';
import type { Callout } from '../../show/mode-callouts.ts';
import type { Projector } from '../../show/projector.ts';
import { Chip } from '../../widgets/chip.tsx';
import { Name } from '../../widgets/emoji-text.tsx';
import { RichText } from '../../widgets/rich-text.tsx';

/** Shouts over the stage about the fight on show. */
export function Callouts({ projector, lineup }: { projector: Projector; lineup: Side[] }) {
  const [callout, setCallout] = useState<Callout>();

  useLayoutEffect(() => {
    const names = lineup.map(({ name }) => name);
    let announcer: Announcer | undefined;
    const stopFrames = projector.onFrame(({ cut, scene, time }) => {
      if (cut || !announcer) announcer = new Announcer(names, scene);
      announcer.time = time;
      if (cut || scene.outcome) setCallout(undefined);
    });
    const stopEvents = projector.onEvent((event, scene) => {
      const heard = announcer?.hear(event, scene);
      if (heard) setCallout(heard);
    });
    return () => {
      stopFrames();
      stopEvents();
    };
  }, [projector, lineup]);

  useEffect(() => {
    if (!callout) return undefined;
    playSound('callout');
    const timer = setTimeout(() => setCallout(undefined), CALLOUT_SECONDS * 1000);
    return () => clearTimeout(timer);
  }, [callout]);

  return (
    <div class="callouts" aria-live="polite">
      {callout && (
        <p key={callout}>
          <span class="shout" data-tint="yellow">
            <RichText text={callout.words} effect="wave" />
          </span>
          <Chip tint={callout.tint}>
            <Name of={callout.detail} />
          </Chip>
        </p>
      )}
    </div>
  );
}
