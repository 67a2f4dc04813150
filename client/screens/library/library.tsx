import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { MatchFilter } from '../../../shared/api/library.ts';
import { HIGHLIGHT_NAMES } from '../../../shared/replay/highlights.ts';
import { searchOf } from '../../net/api.ts';
import { Card } from '../../widgets/card.tsx';
import { FileGate } from '../replay/file-gate.tsx';
import { Shell } from '../shell/shell.tsx';
import { Filters } from './filters.tsx';
import { keptPlace } from './place.ts';
import { Results } from './results.tsx';
import './library.css';

function filterInAddress(): MatchFilter {
  const { room, mode, weapon, entrant, highlight, sort } = Object.fromEntries(
    new URL(location.href).searchParams,
  );
  const known = HIGHLIGHT_NAMES.find((name) => name === highlight);
  return {
    room,
    mode,
    weapon,
    entrant,
    highlight: known,
    sort: sort === 'drama' ? sort : undefined,
  };
}

function Library({ chooser }: { chooser: ComponentChildren }) {
  const [filter, setFilter] = useState(filterInAddress);
  const [place, setPlace] = useState(keptPlace);
  const search = searchOf(filter);
  useEffect(() => history.replaceState({ place }, '', location.pathname + search), [search]);

  function change(part: MatchFilter): void {
    setPlace(undefined);
    setFilter((old) => ({ ...old, ...part }));
  }

  return (
    <Shell title="Replays" class="library stack">
      <Card class="library-filters">
        <Filters filter={filter} onChange={change} />
        {chooser}
      </Card>
      {filter.room && (
        <p class="soft">
          These are from <a href={`r/${encodeURIComponent(filter.room)}`}>one room</a>.{' '}
          <a href="replays">Search every listed room</a>
        </p>
      )}
      <ol
        class="library-shelves"
        aria-label={`Fights, ${filter.sort ? 'most drama' : 'newest'} first`}
      >
        <Results key={search} filter={filter} place={place} />
      </ol>
    </Shell>
  );
}

export const LibraryPage = () => <FileGate>{(chooser) => <Library chooser={chooser} />}</FileGate>;
