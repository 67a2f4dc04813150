import { ownBadge } from '../../show/own-badge.ts';
import type { Projector } from '../../show/projector.ts';
import { scoreboardOf } from '../../show/scoreboard.ts';
import { sameData, useFrame } from '../../show/use-frame.ts';
import { CourseBoard } from './course-board.tsx';
import { DuelBoard } from './duel-board.tsx';
import { FieldBoard } from './field-board.tsx';
import { HeroBoard } from './hero-board.tsx';
import { RaceBoard } from './race-board.tsx';
import { RallyBoard } from './rally-board.tsx';
import { Tally } from './round-board.tsx';
import { TeamsBoard } from './teams-board.tsx';
import './scoreboards.css';

/** The strip above the stage: whichever board the track on show asks for. */
export function Scoreboard({ projector }: { projector: Projector }) {
  const board = useFrame(
    projector,
    ({ scene, time }) => scoreboardOf(scene, time, ownBadge.peek()),
    sameData,
  );
  if (!board) return null;
  switch (board.kind) {
    case 'duel':
      return <DuelBoard {...board} />;
    case 'field':
      return <FieldBoard {...board} />;
    case 'teams':
      return <TeamsBoard {...board} />;
    case 'race':
      return <RaceBoard {...board} />;
    case 'course':
      return <CourseBoard {...board} />;
    case 'rally':
      return <RallyBoard {...board} />;
    case 'hero':
      return <HeroBoard {...board} />;
    case 'run':
      return <Tally {...board.round} />;
  }
}
