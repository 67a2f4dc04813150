import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { MatchFilter } from '../../../shared/api/library.ts';
import type { MatchPage, MatchSummary } from '../../../shared/room/protocol.ts';
import { fetchMatches, searchOf } from '../../net/api.ts';
import { Button } from '../../widgets/button.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { keepPlace, type Place, returnTo } from './place.ts';
import { Poster } from './poster.tsx';

interface SearchProps {
  filter: MatchFilter;
  /** Pages are loaded as far as this, and the window goes back to it. */
  place: Place | undefined;
}

const Note = ({ children }: { children: ComponentChildren }) => (
  <li class="library-note">{children}</li>
);

function Entry(props: { match: MatchSummary; place: Place | undefined; takesFocus: boolean }) {
  const { match, place, takesFocus } = props;
  const link = useRef<HTMLAnchorElement>(null);
  useLayoutEffect(() => {
    if (!link.current) return;
    if (place?.match === match.id) returnTo(place, link.current);
    else if (takesFocus) {
      link.current.focus();
      keepPlace(match, link.current);
    }
  }, []);
  return (
    <li>
      <Poster match={match} link={link} onOpen={(poster) => keepPlace(match, poster)} />
    </li>
  );
}

function Page({ page, pressed, ...search }: SearchProps & { page: MatchPage; pressed: boolean }) {
  const { matches, next } = page;
  const { place, filter } = search;
  const placeIsLater =
    place !== undefined &&
    matches.every(
      ({ id, finishedAt, drama = 0 }) =>
        id !== place.match && (filter.sort ? drama >= place.drama : finishedAt >= place.finishedAt),
    );
  return (
    <>
      {matches.map((match, i) => (
        <Entry key={match.id} match={match} place={place} takesFocus={pressed && i === 0} />
      ))}
      {next && <OlderPage {...search} before={next} unasked={placeIsLater} />}
    </>
  );
}

/** The button stays, and keeps the focus, until there are fights to hand that to. */
function OlderPage({
  before,
  unasked,
  ...search
}: SearchProps & { before: string; unasked: boolean }) {
  const [presses, setPresses] = useState(0);
  const wanted = unasked || presses > 0;
  const { value: page, problem } = useLoaded(
    async () => (wanted ? fetchMatches({ ...search.filter, before }) : undefined),
    [presses],
  );
  if (page) return <Page {...search} page={page} pressed={presses > 0} />;
  return (
    <Note>
      <Button tint="green" onClick={() => setPresses(presses + 1)}>
        {search.filter.sort ? 'More fights' : 'Older fights'}
      </Button>
      <p role="status">{problem ?? (wanted && 'Looking…')}</p>
    </Note>
  );
}

/** The matches that a search finds, a page at a time. Key it by the search. */
export function Results(search: SearchProps) {
  const { value: page, problem } = useLoaded(() => fetchMatches(search.filter));
  if (page && page.matches.length > 0) return <Page {...search} page={page} pressed={false} />;

  const { room: _, sort: __, ...narrowing } = search.filter;
  const nothing = searchOf(narrowing)
    ? `No fight fits that.${narrowing.entrant ? ' Names are found by whole words.' : ''}`
    : 'Finished fights appear here, to watch again.';
  return (
    <Note>
      <Emoji of={problem ? '😵' : '🍿'} />
      <p role="status">{problem ?? (page ? nothing : 'Looking…')}</p>
    </Note>
  );
}
