import { useEffect, useState } from 'preact/hooks';
import type { PastSeason } from '../../../shared/api/fighters.ts';
import { fetchJson } from '../../net/api.ts';
import type { RoomConnection } from '../../net/room-connection.ts';
import { Button } from '../../widgets/button.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { Name } from '../../widgets/emoji-text.tsx';
import { coins, gain } from '../../widgets/numbers.ts';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { MEDALS, Podium } from '../show/podium.tsx';
import { FighterLink } from './season-table.tsx';

const FINALE_MS = 14_000;

const fetchHall = (room: string, query: string) =>
  fetchJson<{ seasons: PastSeason[]; next: number | null }>(`api/rooms/${room}/hall?${query}`);

/** The seasons before `before`. */
export function HallOfFame({ room, before }: { room: RoomConnection; before: number }) {
  const { value, problem } = useLoaded(
    () => fetchHall(room.id, `before=${before}`),
    [before, room.crowd.bans.value],
  );
  const [more, setMore] = useState(false);
  if (problem) return <p role="alert">{problem}</p>;
  if (!value) return null;
  const { seasons, next } = value;
  return (
    <div class="stack">
      {seasons.length === 0 && next === null && (
        <p>The best of each season come here when it ends.</p>
      )}
      {seasons.map(({ season, podium, bettor }) => (
        <section key={season} class="past-season">
          <h3>Season {season}</h3>
          <ol>
            {podium.map((fighter, place) => (
              <li key={fighter.badge} class="row">
                <Emoji of={MEDALS[place] ?? ''} label={String(place + 1)} />
                <FighterLink room={room.id} fighter={fighter} />
                <span>{coins(fighter.points)}</span>
              </li>
            ))}
          </ol>
          {bettor && (
            <p class="row">
              <Emoji of="🪙" label="Best bettor" />
              <Name of={bettor.name} />
              <span>{gain(bettor.score)}</span>
            </p>
          )}
        </section>
      ))}
      {next !== null &&
        (more ? (
          <HallOfFame room={room} before={next} />
        ) : (
          <Button size="small" onClick={() => setMore(true)}>
            Earlier seasons
          </Button>
        ))}
    </div>
  );
}

/** Over the stage for a while, as a season ends. Key it by the season. */
export function SeasonFinale({
  room,
  season,
  hidden,
}: {
  room: RoomConnection;
  season: number;
  hidden: boolean;
}) {
  const ended = useLoaded(
    () => fetchHall(room.id, `before=${season + 1}&limit=1`),
    [room.crowd.bans.value],
  ).value?.seasons[0];
  const [over, setOver] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOver(true), FINALE_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!ended || over || hidden) return null;
  const { podium, bettor } = ended;
  const places =
    podium.length > 0 || !bettor
      ? podium
      : [{ ...bettor, face: '🤑', rank: 1, points: bettor.score }];
  return (
    <Podium title={`Season ${season} is over`} places={places}>
      <p class="podium-notes">
        {bettor && (
          <span>
            <b>Best bettor</b>
            <Name of={bettor.name} />
          </span>
        )}
        <span>Everyone has a fresh wallet.</span>
      </p>
    </Podium>
  );
}
