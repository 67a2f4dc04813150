import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { counted } from '../../../shared/counted.ts';
import type { Content } from '../../../shared/engine/rules/content.ts';
import { aboutMode } from '../../../shared/modes/about.ts';
import { castSpec } from '../../../shared/modes/casting.ts';
import type { Steer } from '../../../shared/modes/controls.ts';
import { lineupOf } from '../../../shared/modes/lineup.ts';
import type { MatchResult } from '../../../shared/modes/match.ts';
import { replayOf } from '../../../shared/replay/record.ts';
import { writeReplay } from '../../../shared/replay/replay-file.ts';
import { fetchCatalog } from '../../net/api.ts';
import { pacedSender } from '../../net/steering.ts';
import { ownBadge } from '../../show/own-badge.ts';
import { Projector } from '../../show/projector.ts';
import { Transport } from '../../show/transport.ts';
import { Button, LinkButton } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { parkFocusOn } from '../../widgets/kept-focus.ts';
import { save } from '../../widgets/save-file.ts';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { LocalMatch } from '../demonstration/local-match.ts';
import { GameCounter, visitIn } from '../play/counter.tsx';
import { PlayerControls } from '../play/player-controls.tsx';
import { Scoreboard } from '../scoreboards/scoreboard.tsx';
import { DeadEnd } from '../shell/dead-end.tsx';
import { Shell } from '../shell/shell.tsx';
import { Callouts } from '../show/callouts.tsx';
import { Picture } from '../show/picture.tsx';
import { GAMES } from './games.ts';
import './solo.css';

const YOU = { name: 'Player', face: '🤠', side: 0, badge: 'solo' };
/** How far the match is let run after a choice, so that it shows while the clock stands still. */
const CHOICE_SECONDS = 0.02;

type Game = (typeof GAMES)[number];

function wordsFor(
  mode: string,
  { winner, points: [own = 0, other = 0] = [] }: MatchResult,
): string {
  if (mode === 'rally') return `${winner === 0 ? 'You win' : 'The bot wins'}, ${own} to ${other}`;
  const cleared = counted(own, mode === 'hero' ? 'wave' : 'round');
  return winner === 0 ? `You win! All ${cleared} cleared` : `Game over: ${cleared} cleared`;
}

function newGame(catalog: Content, mode: string) {
  const spec = castSpec(catalog, mode, [YOU]);
  const transport = new Transport();
  const local = new LocalMatch(spec, String(Math.random()), transport);
  const { controls } = aboutMode(mode);
  function play(steer: Steer): void {
    local.match.input(0, ...(controls?.read(steer) ?? []));
    if (steer.take !== undefined) transport.step(CHOICE_SECONDS);
  }
  return {
    local,
    transport,
    lineup: lineupOf(spec),
    send: controls ? pacedSender(controls, play) : play,
  };
}

function Solo({ catalog, mode, about }: { catalog: Content; mode: string; about: Game }) {
  const projector = useMemo(() => new Projector(), []);
  const [game, setGame] = useState<ReturnType<typeof newGame>>();
  const [result, setResult] = useState<MatchResult>();
  const starter = useRef<HTMLButtonElement>(null);
  const words = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (!game) starter.current?.focus({ preventScroll: true });
    if (!game) return undefined;
    const { local, transport } = game;
    ownBadge.value = YOU.badge;
    projector.play(local.playhead, local, { steered: true });
    return projector.onFrame((frame) => {
      // Nobody is waiting, so the shop has no clock.
      if (visitIn(frame)) transport.pause();
      else transport.play();
      setResult(local.match.over ? local.match.result : undefined);
    });
  }, [game]);

  // Not on the button, which Space would press while a player is still jumping.
  useLayoutEffect(() => {
    if (result && words.current) parkFocusOn(words.current);
  }, [result]);

  const start = () => setGame(newGame(catalog, mode));
  function download(): void {
    const bytes = game && writeReplay(replayOf(game.local.match, { playedAt: Date.now() }));
    if (bytes) save(new Blob([Uint8Array.from(bytes)]), `${mode}.replay`);
  }

  return (
    <Picture projector={projector} board={game && <Scoreboard projector={projector} />}>
      {game && !result && (
        <>
          <Callouts projector={projector} lineup={game.lineup} />
          <PlayerControls key={game} {...{ mode, projector }} send={game.send} />
          <GameCounter projector={projector} send={game.send} unhurried />
        </>
      )}
      {(!game || result) && (
        <Card class="solo-card" title={about.title} tint={about.tint}>
          <p ref={words}>{result ? wordsFor(mode, result) : about.text}</p>
          <Button size="large" tint="green" ref={starter} onClick={start}>
            {result ? 'Play again' : 'Start'}
          </Button>
          {result && (
            <div class="row">
              <Button onClick={download}>Save the replay</Button>
              <LinkButton href="play">Other games</LinkButton>
            </div>
          )}
        </Card>
      )}
    </Picture>
  );
}

/** A game that is played in this page alone. `id` is its mode. */
export function SoloPage({ id }: { id: string }) {
  const { value: catalog, problem } = useLoaded(fetchCatalog);
  const about = GAMES.find(({ path }) => path === `play/${id}`);
  if (!about || problem)
    return <DeadEnd title="No game" reason={problem ?? 'There is no such game here.'} />;
  return (
    <Shell title={about.title} class="solo">
      {catalog ? <Solo {...{ catalog, about }} mode={id} /> : <p role="status">Loading…</p>}
    </Shell>
  );
}
