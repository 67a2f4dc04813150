import { matchTitle } from '../../../shared/api/library.ts';
import { aboutMode } from '../../../shared/modes/about.ts';
import { winnerWords } from '../../../shared/modes/winner-words.ts';
import type { MatchSummary } from '../../../shared/room/protocol.ts';
import { Emoji } from '../../widgets/emoji.tsx';
import { clock } from '../../widgets/numbers.ts';
import { SideName } from './side-name.tsx';
import './match-list.css';

/** Who met, without a word of how it went. */
function Pairing({ match: { mode, lineup } }: { match: MatchSummary }) {
  const [first, second, third] = lineup;
  return (
    <span class="match-result">
      {first && second && !third && !aboutMode(mode).soloTitle ? (
        <>
          <SideName side={first} />
          <span class="soft">vs</span>
          <SideName side={second} />
        </>
      ) : (
        matchTitle(mode, lineup)
      )}
    </span>
  );
}

export function Result({ match: { mode, lineup, winner } }: { match: MatchSummary }) {
  const first = lineup[winner ?? 0];
  const [second, ...more] = lineup.filter((side) => side !== first);
  const { name } = winnerWords(mode, lineup, winner);
  const { soloTitle } = aboutMode(mode);
  if (soloTitle)
    return (
      <span class="match-result">
        {soloTitle}: {name.toLowerCase()}
      </span>
    );
  return (
    <span class="match-result">
      {first && <SideName side={winner === null ? first : { ...first, name }} />}
      <span class="soft">{winner === null ? 'drew with' : 'beat'}</span>
      {second && more.length === 0 ? <SideName side={second} /> : `${more.length + 1} others`}
    </span>
  );
}

interface MatchListProps {
  matches: readonly MatchSummary[];
  /** For a viewer who has yet to watch them. */
  hideResults?: boolean;
}

/** Finished matches, each a link to its replay. */
export function MatchList({ matches, hideResults }: MatchListProps) {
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
            {hideResults ? <Pairing match={match} /> : <Result match={match} />}
            <span class="soft">{clock(match.seconds)}</span>
            <Emoji of="▶️" label="Replay" />
          </a>
        </li>
      ))}
    </ol>
  );
}
