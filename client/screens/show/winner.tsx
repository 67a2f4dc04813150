import type { ComponentChildren } from 'preact';
import type { Side } from '../../../shared/content/side.ts';
import { winnerWords } from '../../../shared/modes/winner-words.ts';
import { isRanked, placesIn } from '../../../shared/replay/places.ts';
import { raceNote } from '../../../shared/replay/standings.ts';
import { gaugeIn } from '../../../shared/track/gauges.ts';
import { sideStyle } from '../../juice/sides.ts';
import { FINAL_BLOW_SECONDS } from '../../show/announcer.ts';
import type { Projector } from '../../show/projector.ts';
import { useFrame } from '../../show/use-frame.ts';
import { Chip } from '../../widgets/chip.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { lazy } from '../../widgets/lazy.tsx';
import { RichText } from '../../widgets/rich-text.tsx';
import { Face } from './face.tsx';
import { Placings } from './placings.tsx';
import './winner.css';

const RecapPanel = lazy(async () => (await import('./recap.tsx')).RecapPanel);

interface WinnerProps {
  projector: Projector;
  lineup: Side[];
  /** Leaves out how it was won. */
  brief?: boolean;
  /** Lists every place. */
  everyone?: boolean;
  /** The match's id, once its replay is stored. */
  stored?: string | undefined;
  /** Appears under the winner's name. */
  news?: ComponentChildren;
  /** Appears beside how it was won, or above it, and never gives way to it. */
  children?: ComponentChildren;
}

/** Reads the result from the picture itself, and so can never give it away early. */
export function Winner(props: WinnerProps) {
  const { projector, lineup, brief, everyone, stored, news, children } = props;
  const scene = useFrame(projector, ({ scene, time }) =>
    scene.outcome && time >= scene.outcome.seconds + FINAL_BLOW_SECONDS ? scene : undefined,
  );
  const winner = scene?.outcome?.winner ?? null;
  const index = winner ?? -1;
  const look = lineup[index]?.fighters[0]?.look;
  const { verb, sentence } = winnerWords(scene && gaugeIn(scene, 'board'), lineup, index);
  const note = scene && raceNote(scene);
  return (
    <div class="winner" aria-live="polite">
      {scene && (
        <>
          <h2 class="shout" data-tint="yellow">
            <span class="winner-badge" data-tint={sideStyle(index, lineup[index]?.colour).tint}>
              {look ? <Face look={look} side={index} /> : <Emoji of="🤝" />}
              {verb && <Emoji of="👑" />}
            </span>
            <RichText text={`${sentence}!`} effect="wave" />
          </h2>
          {isRanked(scene) && (
            <Placings {...{ lineup, winner, everyone }} places={placesIn(scene, lineup.length)} />
          )}
          {note && <Chip tint="yellow">{note}</Chip>}
          {news}
        </>
      )}
      <div class="winner-cards">
        {scene && children}
        {/* There all through the fight, so that its code has arrived by the end. */}
        {!brief && <RecapPanel {...{ projector, lineup, stored }} decided={scene !== undefined} />}
      </div>
    </div>
  );
}
