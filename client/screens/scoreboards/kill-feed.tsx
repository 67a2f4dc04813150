import { useLayoutEffect, useState } from 'preact/hooks';
import { type Entity, isA, isFighter } from '../../../shared/track/entity.ts';
import { gaugeIn } from '../../../shared/track/gauges.ts';
import type { BallLook } from '../../../shared/track/look.ts';
import { sideStyle } from '../../juice/sides.ts';
import { fighterStatesIn } from '../../show/fighter-states.ts';
import type { Projector } from '../../show/projector.ts';
import { Emoji } from '../../widgets/emoji.tsx';
import { Name } from '../../widgets/emoji-text.tsx';
import { ordinal } from '../../widgets/numbers.ts';
import { You } from '../show/you.tsx';
import './kill-feed.css';

const MOST_LINES = 4;
/** Of the match, so that a pause holds the lines and slow motion draws them out. */
const LINE_SECONDS = 4;

interface Kill {
  victim: Entity<BallLook>;
  killer: Entity<BallLook> | undefined;
  /** Where the victim finished, in a royale. */
  place: number | undefined;
  until: number;
}

function Fighter({ ball: { look, side, colour } }: { ball: Entity<BallLook> }) {
  return (
    <span class="kill-name" data-tint={sideStyle(side, colour).tint}>
      <Emoji of={look.emoji} />
      <Name of={look.name} />
      <You among={[look]} />
    </span>
  );
}

/** Who knocked out whom, in a corner of the stage, in a royale or between teams. */
export function KillFeed({ projector }: { projector: Projector }) {
  const [kills, setKills] = useState<Kill[]>([]);

  useLayoutEffect(() => {
    let now = 0;
    const stopFrames = projector.onFrame(({ cut, time, scene }) => {
      now = time;
      const stays = ({ until }: Kill) => !cut && !scene.outcome && until > time;
      setKills((shown) => (shown.every(stays) ? shown : shown.filter(stays)));
    });
    const stopEvents = projector.onEvent((event, scene) => {
      const board = event.kind === 'knockout' && gaugeIn(scene, 'board');
      if (event.kind !== 'knockout' || (board !== 'royale' && board !== 'teams')) return;
      const victim = scene.entities.get(event.id);
      if (!victim || !isFighter(victim)) return;
      const by = scene.entities.get(event.by);
      const killer = by && isA(by, 'ball') ? by : undefined;
      const earlierOut = gaugeIn(scene, 'out')?.indexOf(victim.side) ?? 0;
      const place = board === 'royale' ? fighterStatesIn(scene).length - earlierOut : undefined;
      const kill = { victim, killer, place, until: now + LINE_SECONDS };
      setKills((shown) => [...shown, kill].slice(-MOST_LINES));
    });
    return () => {
      stopFrames();
      stopEvents();
    };
  }, [projector]);

  return (
    <ol class="kill-feed" aria-label="Knockouts">
      {kills.map(({ victim, killer, place }) => (
        <li key={victim.id}>
          {killer && <Fighter ball={killer} />}
          <Emoji of={killer?.look.weapon?.emoji ?? '💥'} label="knocks out" />
          <Fighter ball={victim} />
          {place !== undefined && <span class="kill-place">{ordinal(place)}</span>}
        </li>
      ))}
    </ol>
  );
}
