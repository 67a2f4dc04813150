import './scoreboards.css';
import type { FunctionComponent } from 'preact';
import type { Gauges } from '../../../shared/track/gauges.ts';
import type { Projector } from '../../show/projector.ts';
import { HealthBars } from '../show/health-bars.tsx';
import { useGauge } from '../show/use-gauge.ts';
import { InvasionBoard } from './invasion-board.tsx';
import { RaceBoard } from './race-board.tsx';
import { RallyBoard } from './rally-board.tsx';
import { RoundBoard } from './round-board.tsx';
import { RoyaleBoard } from './royale-board.tsx';
import { TeamsBoard } from './teams-board.tsx';

const BOARDS: Record<Gauges['board'], FunctionComponent<{ projector: Projector }>> = {
  royale: RoyaleBoard,
  teams: TeamsBoard,
  race: RaceBoard,
  rally: RallyBoard,
  invasion: InvasionBoard,
  run: RoundBoard,
};

/** The strip above the stage: whichever board the track on show asks for. */
export function Scoreboard({ projector }: { projector: Projector }) {
  const name = useGauge(projector, 'board');
  const Board = (name && BOARDS[name]) ?? HealthBars;
  return <Board projector={projector} />;
}
