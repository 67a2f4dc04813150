import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { hasChances } from '../../../shared/betting/market.ts';
import { quote } from '../../../shared/betting/pool.ts';
import { aboutMode } from '../../../shared/modes/about.ts';
import type { MatchCard } from '../../../shared/room/protocol.ts';
import { playSound } from '../../audio/sound.ts';
import { sideStyle } from '../../juice/sides.ts';
import type { RoomConnection } from '../../net/room-connection.ts';
import { Projector } from '../../show/projector.ts';
import type { StageOptions } from '../../stage/stage.ts';
import { Chip } from '../../widgets/chip.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { Name } from '../../widgets/emoji-text.tsx';
import { lazy } from '../../widgets/lazy.tsx';
import { coins } from '../../widgets/numbers.ts';
import { Stands } from '../crowd/stands.tsx';
import { PartyStage } from '../party/panels.ts';
import { BallotPaper } from '../programme/ballot.tsx';
import { Finale, Prelude } from '../programme/series-news.tsx';
import { KillFeed } from '../scoreboards/kill-feed.tsx';
import { Scoreboard } from '../scoreboards/scoreboard.tsx';
import { Callouts } from '../show/callouts.tsx';
import { holdsOwn } from '../show/contenders.ts';
import { Picture } from '../show/picture.tsx';
import { Winner } from '../show/winner.tsx';
import { ConnectionNotice } from './connection.tsx';
import { BettingClock, Countdown } from './countdown.tsx';
import { Introductions } from './introductions.tsx';
import { ResultPayouts } from './payouts.tsx';
import { SpokenCall } from './spoken-call.tsx';
import './live-show.css';

const ScreenedReplay = lazy(async () => (await import('../replay/screening.tsx')).ScreenedReplay);

const SeasonFinale = lazy(async () => (await import('../fighters/hall.tsx')).SeasonFinale);

const RoomGame = lazy(async () => (await import('../play/room-game.tsx')).RoomGame);

const looksIn = (match: MatchCard | undefined) =>
  match?.lineup.flatMap(({ fighters }, side) => fighters.map(({ look }) => ({ ...look, side }))) ??
  [];

/** Reminds a bettor whom to cheer for. */
function StakeTag({ room, match }: { room: RoomConnection; match: MatchCard }) {
  const market = room.marketOn(match);
  const bet = room.betIn(market);
  if (!market || !bet || room.ending.value) return null;
  const { tint, mark } = sideStyle(bet.outcome, match.lineup[bet.outcome]?.colour);
  return (
    <p class="stake-tag">
      <Chip tint={tint}>
        <Emoji of={mark} />
        {coins(bet.stake)} on <Name of={match.lineup[bet.outcome]?.name} /> pays{' '}
        {coins(quote(market.pools, bet, bet))}
      </Chip>
    </p>
  );
}

interface LiveShowProps extends StageOptions {
  room: RoomConnection;
  /** On a projector or a stream, where there is nothing to press. */
  watchOnly?: boolean;
  /** Laid over the stage, except while the guest needs it to vote or to steer. */
  children?: ComponentChildren;
}

/** The room's stage, and the show around each of its fights. */
export function LiveShow({ room, transparent, watchOnly, children }: LiveShowProps) {
  const projector = useMemo(() => new Projector(), []);
  const fight = room.fight.value;
  const match = room.current.value;
  const screening = room.screening.value;
  const onShow = match?.id ?? screening?.match;
  const coming = onShow ? undefined : room.next.value;
  // A ban takes a name away from a match that has been announced.
  const names = coming?.lineup.map(({ name }) => name).join('\n');

  useLayoutEffect(() => {
    if (fight) projector.play(fight.playhead, fight, { steered: match?.steered });
    else if (!match) {
      projector.idle(looksIn(coming));
      playSound('wipe');
    }
  }, [fight, coming?.id, names, screening?.match]);

  const pick = room.betIn(room.marketOn(onShow ? match : coming))?.outcome;
  useLayoutEffect(() => void (projector.pick = pick), [pick]);

  const board = onShow ? (
    <Scoreboard key={onShow} projector={projector} />
  ) : (
    <BettingClock key={room.phase.value} room={room} />
  );
  const market = room.marketOn(coming);
  const series = room.seriesOnShow.value;
  const ballot = room.ballot.value;
  const party = !onShow && !coming ? room.party.value : undefined;
  const season = room.crowd.rules.value?.season;
  const firstSeason = useMemo(() => season, [season === undefined]) ?? Infinity;
  const playing = match?.steered && !room.ending.value && match.lineup.some(holdsOwn);
  return (
    <Picture projector={projector} board={board} transparent={transparent}>
      {ballot && <BallotPaper key={ballot.id} room={room} ballot={ballot} />}
      {coming && (market || coming.noBets) && !ballot && (
        <Prelude key={coming.id} series={series}>
          <Introductions
            match={coming}
            chances={market && hasChances(market) ? market.chances : undefined}
          />
        </Prelude>
      )}
      {match && (
        <>
          <Countdown room={room} projector={projector} />
          <KillFeed projector={projector} />
          <Callouts projector={projector} lineup={match.lineup} />
          <StakeTag room={room} match={match} />
          <Winner
            key={match.id}
            projector={projector}
            lineup={match.lineup}
            stored={room.ending.value && match.id}
            news={<Finale series={series} />}
          >
            <ResultPayouts room={room} />
          </Winner>
          {aboutMode(match.mode).controls && (
            <RoomGame
              key={fight}
              projector={projector}
              mode={match.mode}
              steer={playing ? (steer) => room.steer(steer) : undefined}
            />
          )}
        </>
      )}
      {party && <PartyStage {...{ room, party, watchOnly }} />}
      {season && season > firstSeason && (
        <SeasonFinale key={season} room={room} season={season - 1} hidden={onShow !== undefined} />
      )}
      {screening && <ScreenedReplay key={onShow} {...{ room, projector, screening }} />}
      <Stands room={room} projector={projector} />
      {!ballot && party?.stage !== 'pick' && !playing && children}
      <ConnectionNotice room={room} />
      <SpokenCall room={room} />
    </Picture>
  );
}
