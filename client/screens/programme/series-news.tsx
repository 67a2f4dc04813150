import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isolatedList } from '../../../shared/api/library.ts';
import { ROUNDS_TO_WIN } from '../../../shared/modes/run/terms.ts';
import type { DrawWinner, SeriesCard } from '../../../shared/modes/series-board.ts';
import { Card } from '../../widgets/card.tsx';
import { Chip } from '../../widgets/chip.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { Name } from '../../widgets/emoji-text.tsx';
import { Bracket } from './bracket.tsx';
import { CardList } from './card-list.tsx';

const BRACKET_MS = 5500;
const WINNERS_NAMED = 3;

interface PreludeProps {
  series: SeriesCard | undefined;
  children: ComponentChildren;
}

/**
 * Before each tie of a tournament, the bracket has the stage for a while, and a crowd run shows its
 * cards in place of fighters. Key it by the match.
 */
export function Prelude({ series, children }: PreludeProps) {
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSeen(true), BRACKET_MS);
    return () => clearTimeout(timer);
  }, []);
  if (series?.board.kind === 'run') {
    return (
      <Card title="On the table" class="crowd-table">
        <CardList cards={series.board.table} />
      </Card>
    );
  }
  if (seen || series?.board.kind !== 'bracket') return <>{children}</>;
  return (
    <Card class="bracket-card">
      <Bracket {...series.board} />
    </Card>
  );
}

function RaceNews({ winners }: { winners: DrawWinner[] }) {
  if (winners.length < 2) return null;
  const more = winners.length - WINNERS_NAMED;
  return (
    <Chip tint="yellow">
      <Emoji of="🎁" />
      <Name
        of={
          isolatedList(winners.slice(0, WINNERS_NAMED).map(({ name }) => name)) +
          (more > 0 ? ` and ${more} more` : '')
        }
      />
    </Chip>
  );
}

/** What the end of a series' last match means for the whole of it. */
export function Finale({ series }: { series: SeriesCard | undefined }) {
  if (series?.board.kind === 'race') return <RaceNews winners={series.board.winners} />;
  if (!series?.over || series.board.kind === 'party') return null;
  const { board } = series;
  if (board.kind === 'belt') {
    return board.holder ? (
      <Chip tint="yellow">
        <Emoji of="👑" />
        <Name of={board.holder.name} /> holds the belt
      </Chip>
    ) : null;
  }
  if (board.kind === 'bracket') {
    return (
      <Chip tint="yellow">
        <Emoji of="🏆" />
        <Name of={board.entrants[board.winners.at(-1) ?? 0]?.name} /> is the champion
      </Chip>
    );
  }
  if (board.kind === 'run') {
    return (
      <Chip tint="yellow">
        <Emoji of={board.cleared === ROUNDS_TO_WIN ? '🏆' : '🃏'} />
        {board.cleared} of {ROUNDS_TO_WIN} rounds cleared
      </Chip>
    );
  }
  return (
    <Chip tint="yellow">
      <Emoji of={board.cleared === board.waves ? '🏆' : '🌊'} />
      {board.cleared} of {board.waves} waves cleared
    </Chip>
  );
}
