import { useState } from 'preact/hooks';
import type { Leaderboard, Standing } from '../../../shared/betting/leaderboard.ts';
import { fetchJson } from '../../net/api.ts';
import type { RoomConnection } from '../../net/room-connection.ts';
import { Button } from '../../widgets/button.tsx';
import { Choice } from '../../widgets/choice.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { Name } from '../../widgets/emoji-text.tsx';
import { coins, gain, toneOf } from '../../widgets/numbers.ts';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { HallOfFame } from '../fighters/hall.tsx';
import { SeasonStandings } from '../fighters/season-table.tsx';
import { MEDALS } from '../show/podium.tsx';
import { BigBets } from './big-bets.tsx';
import '../../widgets/table.css';

const PAGE = 20;
const HOT_STREAK = 2;

function Row({ standing }: { standing: Standing }) {
  const { rank, name, score, bets, wins, streak, you } = standing;
  const medal = MEDALS[rank - 1];
  return (
    <tr aria-current={you}>
      <td>{medal ? <Emoji of={medal} label={String(rank)} /> : coins(rank)}</td>
      <th scope="row" class="wide">
        <span class="row">
          <Name of={name} />
          {streak >= HOT_STREAK && (
            <span>
              <Emoji of="🔥" label="Streak of" />
              {streak}
            </span>
          )}
        </span>
      </th>
      <td class="soft">
        {wins}/{bets}
      </td>
      <td data-tone={toneOf(score)}>{gain(score)}</td>
    </tr>
  );
}

function Standings({ board: { standings, own } }: { board: Leaderboard }) {
  if (standings.length === 0) return <p>Nobody has won or lost a bet in this season.</p>;
  const rows = own && !standings.some(({ you }) => you) ? [...standings, own] : standings;
  return (
    <>
      <table class="table" aria-label="Leaderboard">
        <thead>
          <tr>
            <th>#</th>
            <th class="wide">Name</th>
            <th>Won</th>
            <th>Points</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((standing, i) => (
            <Row key={i} standing={standing} />
          ))}
        </tbody>
      </table>
      {own && (
        <p>
          Your streak of winners: {own.streak}. Your best: {own.bestStreak}.
        </p>
      )}
    </>
  );
}

function Bettors({ room }: { room: RoomConnection }) {
  const latest = room.crowd.rules.value?.season ?? 1;
  const [{ season = latest, from }, turnTo] = useState<{ season?: number; from: number }>({
    from: 0,
  });
  const { value: board, problem } = useLoaded(
    () =>
      fetchJson<Leaderboard>(
        `api/rooms/${room.id}/leaderboard?season=${season}&from=${from}&limit=${PAGE}`,
      ),
    [
      season,
      from,
      room.recent.value[0]?.id,
      room.settlements.version.value,
      room.guestName.value,
      room.crowd.bans.value,
    ],
  );
  const next = board?.next;

  return (
    <div class="stack">
      {latest > 1 && (
        <select
          aria-label="Season"
          value={season}
          onChange={(event) => turnTo({ season: Number(event.currentTarget.value), from: 0 })}
        >
          {Array.from({ length: latest }, (_, i) => (
            <option value={latest - i}>Season {latest - i}</option>
          ))}
        </select>
      )}
      {problem ? <p role="alert">{problem}</p> : board && <Standings board={board} />}
      {(from > 0 || next) && (
        <div class="row">
          <Button
            size="small"
            repeatable
            disabled={from === 0}
            onClick={() => turnTo({ season, from: from - PAGE })}
          >
            Higher
          </Button>
          <Button
            size="small"
            repeatable
            disabled={!next}
            onClick={() => turnTo({ season, from: next ?? from })}
          >
            Lower
          </Button>
        </div>
      )}
      <BigBets room={room} />
      <p class="soft">
        Points are winnings at fair odds. No bet counts for more than a starting wallet, won or
        lost.
      </p>
    </div>
  );
}

const BOARDS = ['Bettors', 'Fighters', 'Hall of fame'] as const;

export function Leaders({ room }: { room: RoomConnection }) {
  const { betting = true, season = 1 } = room.crowd.rules.value ?? {};
  const [board = betting ? 'Bettors' : 'Fighters', choose] = useState<(typeof BOARDS)[number]>();
  return (
    <div class="stack">
      <Choice
        bare
        label="Board"
        options={BOARDS.map((value) => ({ value, content: value }))}
        value={board}
        onChange={choose}
      />
      {board === 'Bettors' && <Bettors room={room} />}
      {board === 'Fighters' && <SeasonStandings room={room} />}
      {board === 'Hall of fame' && <HallOfFame room={room} before={season} />}
    </div>
  );
}
