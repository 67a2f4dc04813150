import './library.css';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { MatchFilter } from '../../../shared/library.ts';
import { HIGHLIGHT_NAMES } from '../../../shared/replay/highlights.ts';
import { fetchMatches, searchOf } from '../../net/api.ts';
import { Button } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { FileGate } from '../replay/file-gate.tsx';
import { Shell } from '../shell/shell.tsx';
import { Filters } from './filters.tsx';
import { Poster } from './poster.tsx';

function filterInAddress(): MatchFilter {
  const { room, mode, weapon, entrant, highlight } = Object.fromEntries(
    new URL(location.href).searchParams,
  );
  const known = HIGHLIGHT_NAMES.find((name) => name === highlight);
  return { room, mode, weapon, entrant, highlight: known };
}

/** One page of matches, and on request the pages after it. */
function Shelf({ filter, before }: { filter: MatchFilter; before?: string }) {
  const { value: page, problem } = useLoaded(() => fetchMatches({ ...filter, before }));
  const [more, setMore] = useState(false);
  if (!page || (page.matches.length === 0 && !before)) {
    const { room: _, ...narrowing } = filter;
    const nothing = searchOf(narrowing)
      ? 'No fight fits that. Names are found by whole words.'
      : 'Finished fights appear here, to watch again.';
    return (
      <li class="library-note">
        <Emoji of={problem ? '😵' : '🍿'} />
        <p role="status">{problem ?? (page ? nothing : 'Looking…')}</p>
      </li>
    );
  }
  return (
    <>
      {page.matches.map((match) => (
        <li key={match.id}>
          <Poster match={match} />
        </li>
      ))}
      {page.next && more && <Shelf filter={filter} before={page.next} />}
      {page.next && !more && (
        <li class="library-note">
          <Button tint="green" onClick={() => setMore(true)}>
            Older fights
          </Button>
        </li>
      )}
    </>
  );
}

function Library({ chooser }: { chooser: ComponentChildren }) {
  const [filter, setFilter] = useState(filterInAddress);
  const search = searchOf(filter);
  useEffect(() => history.replaceState(null, '', location.pathname + search), [search]);

  return (
    <Shell title="Replays" class="library stack">
      <Card class="library-filters">
        <Filters
          filter={filter}
          onChange={(change) => setFilter((old) => ({ ...old, ...change }))}
        />
        {chooser}
      </Card>
      {filter.room && (
        <p class="soft">
          These are from <a href={`r/${encodeURIComponent(filter.room)}`}>one room</a>.{' '}
          <a href="replays">Search every listed room</a>
        </p>
      )}
      <ol class="library-shelves" aria-label="Fights, newest first">
        <Shelf key={search} filter={filter} />
      </ol>
    </Shell>
  );
}

export const LibraryPage = () => <FileGate>{(chooser) => <Library chooser={chooser} />}</FileGate>;
