import { type FighterName, fighterId, type SeasonTable } from '../../../shared/api/fighters.ts';
import { counted } from '../../../shared/counted.ts';
import { fetchJson } from '../../net/api.ts';
import type { RoomConnection } from '../../net/room-connection.ts';
import { Emoji } from '../../widgets/emoji.tsx';
import { Name } from '../../widgets/emoji-text.tsx';
import { coins, dayAndTime } from '../../widgets/numbers.ts';
import { useLoaded } from '../../widgets/use-loaded.ts';
import '../../widgets/table.css';
import './fighters.css';

export const FighterLink = ({ room, fighter }: { room: string; fighter: FighterName }) => (
  <a class="row fighter-link" href={`f/${fighterId(room, fighter.badge)}`} target="_blank">
    <Emoji of={fighter.face} />
    <Name of={fighter.name} />
  </a>
);

/** It is fetched again after each match. */
export const useSeasonTable = (room: RoomConnection) =>
  useLoaded(
    () => fetchJson<SeasonTable>(`api/rooms/${room.id}/fighters`),
    [
      room.recent.value[0]?.id,
      room.crowd.rules.value?.season,
      room.guestName.value,
      room.crowd.bans.value,
    ],
  );

export function SeasonStandings({ room }: { room: RoomConnection }) {
  const { value, problem } = useSeasonTable(room);
  if (problem) return <p role="alert">{problem}</p>;
  if (!value) return null;
  const { season, endsAt, standings, own, belt } = value;
  const rows = own && own.rank > standings.length ? [...standings, own] : standings;
  return (
    <div class="stack">
      {belt && (
        <p class="row">
          <Emoji of="👑" />
          <FighterLink room={room.id} fighter={belt} />
          <span class="soft belt-note">holds the belt ({counted(belt.defences, 'defence')})</span>
        </p>
      )}
      {rows.length === 0 ? (
        <p>No viewer’s fighter has fought in this season.</p>
      ) : (
        <table class="table" aria-label="Fighters">
          <thead>
            <tr>
              <th>#</th>
              <th class="wide">Fighter</th>
              <th>Won</th>
              <th>Points</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.badge} aria-current={row.badge === own?.badge}>
                <td>{coins(row.rank)}</td>
                <th scope="row" class="wide">
                  <FighterLink room={room.id} fighter={row} />
                </th>
                <td class="soft">
                  {row.wins}/{row.fights}
                </td>
                <td>{coins(row.points)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="soft">
        Each fight or race gives from 100 points for first place down to 10 for last. Invasions give
        none.
        {endsAt !== null && ` Season ${season} ends on ${dayAndTime(endsAt)}.`}
      </p>
    </div>
  );
}
