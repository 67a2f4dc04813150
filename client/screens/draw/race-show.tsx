import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Side } from '../../../shared/content/side.ts';
import { lineupOf } from '../../../shared/modes/lineup.ts';
import { afterRace, isOver, nextRace, nextSeed } from '../../../shared/modes/race/heats.ts';
import { Projector } from '../../show/projector.ts';
import { LocalMatch } from '../demonstration/local-match.ts';
import { Scoreboard } from '../scoreboards/scoreboard.tsx';
import { Callouts } from '../show/callouts.tsx';
import { Picture } from '../show/picture.tsx';
import { Winner } from '../show/winner.tsx';
import type { Draw } from './kept.ts';

/** From a race's verdict until the draw goes on. */
const PAUSE_SECONDS = { heat: 3, final: 0.8 };
/** Of each frame, while it is being skipped. */
const HURRY_MS = 40;

interface RaceShowProps {
  draw: Draw | null;
  skipping: boolean;
  /** Hears of each race that has been run. */
  onProgress: (draw: Draw) => void;
}

/** Runs a draw's races one after another, in this page. The last stays on show. */
export function RaceShow({ draw, skipping, onProgress }: RaceShowProps) {
  const projector = useMemo(() => new Projector(), []);
  const [shown, setShown] = useState<{ local: LocalMatch; lineup: Side[] }>();
  const running = draw && !isOver(draw.heats) ? draw : undefined;
  const round = running && `${running.seed} ${running.heats.results.length}`;

  useLayoutEffect(() => {
    if (!running) {
      if (draw && shown?.local.match.result) return undefined;
      projector.idle([]);
      setShown(undefined);
      return undefined;
    }
    const { seed, heats } = running;
    const spec = nextRace(heats);
    const local = new LocalMatch(spec, nextSeed(heats, seed));
    projector.play(local.playhead, local);
    setShown({ local, lineup: lineupOf(spec) });
    const stop = projector.onFrame(({ showTime }) => {
      const { result } = local.match;
      if (
        !result ||
        showTime < result.seconds + PAUSE_SECONDS[spec.options.heat ? 'heat' : 'final']
      )
        return;
      stop();
      onProgress({ seed, heats: afterRace(heats, result.placings ?? []) });
    });
    return stop;
  }, [round, draw === null]);

  useLayoutEffect(
    () => (skipping ? projector.onFrame(() => shown?.local.hurry(HURRY_MS)) : undefined),
    [skipping, shown],
  );

  return (
    <Picture projector={projector} board={shown && <Scoreboard projector={projector} />}>
      {shown ? (
        <>
          <Callouts projector={projector} lineup={shown.lineup} />
          <Winner projector={projector} lineup={shown.lineup} brief />
        </>
      ) : (
        <p class="shout draw-invitation">
          {draw ? 'The winners are in' : 'Every name is a marble'}
        </p>
      )}
    </Picture>
  );
}
