import './match-list.css';
import type { MatchSummary } from '../../../shared/protocol.ts';
import { Emoji } from '../../widgets/emoji.tsx';
import { clock } from '../../widgets/numbers.ts';
import { SideName } from './side-name.tsx';

export function Result({ match: { lineup, winner } }: { match: MatchSummary }) {
  const first = lineup[winner ?? 0];
  const [second, ...more] = lineup.filter((side) => side !== first);
  return (
    <span class="match-result">
      {first && <SideName side={first} />}
      <span class="soft">{winner === null ? 'drew with' : 'beat'}</span>
      {second && more.length === 0 ? <SideName side={second} /> : `${more.length + 1} others`}
    </span>
  );
}

/** Finished matches, each a link to its replay. */
export function MatchList({ matches }: { matches: readonly MatchSummary[] }) {
  if (matches.length === 0) {
    return (
      <p class="no-matches soft">
        <Emoji of="🍿" />
        Finished fights appear here, to watch again.
      </p>
    );
  }
  return (
    <ol class="match-list">
      {matches.map((match) => (
        <li key={match.id}>
          <a href={`m/${match.id}`}>
            <Result match={match} />
            <span class="soft">{clock(match.seconds)}</span>
            <Emoji of="▶️" label="Replay" />
          </a>
        </li>
      ))}
    </ol>
  );
}
