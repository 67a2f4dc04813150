// This brings the sim with it: a page that can do without imports it lazily.
import type { Side } from '../../../shared/content/side.ts';
import type { Content } from '../../../shared/engine/rules/content.ts';
import { lineupOf } from '../../../shared/modes/lineup.ts';
import type { Projector } from '../../show/projector.ts';
import { LocalMatch } from './local-match.ts';
import { stagingOf } from './staging.ts';
import type { Subject } from './subject.ts';

/** From the end of one duel's track to the start of the next. */
const INTERVAL_SECONDS = 1.5;

interface Demonstration {
  catalog: Content;
  subject: Subject;
  /** The other fighter's weapon; without one, another each time. */
  rival?: string | undefined;
  onDuel: (lineup: Side[]) => void;
}

/** Plays one duel after another. Returns the way to stop. */
export function demonstrate(projector: Projector, demonstration: Demonstration): () => void {
  const { catalog, subject, rival, onDuel } = demonstration;
  function begin(): LocalMatch {
    const seed = String(Math.random());
    const spec = stagingOf(catalog, subject, seed, rival);
    const local = new LocalMatch(spec, seed);
    projector.play(local.playhead, local);
    onDuel(lineupOf(spec));
    return local;
  }

  let local = begin();
  return projector.onFrame(({ showTime }) => {
    if (local.match.over && showTime > local.playhead.end + INTERVAL_SECONDS) local = begin();
  });
}
