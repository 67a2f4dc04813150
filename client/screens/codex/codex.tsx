import './codex.css';
import { useState } from 'preact/hooks';
import type { Codex } from '../../../shared/api/codex.ts';
import { fetchCodex } from '../../net/api.ts';
import { Choice } from '../../widgets/choice.tsx';
import { foundByRules, search } from '../../widgets/search.ts';
import { useFragment } from '../../widgets/use-fragment.ts';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { isLayout, keyOf, SHOWN_SECTIONS } from '../demonstration/subject.ts';
import { DeadEnd } from '../shell/dead-end.tsx';
import { Shell } from '../shell/shell.tsx';
import { aboutCard, CardShelf } from './card-shelf.tsx';
import { Entry } from './entry.tsx';
import { Showcase } from './showcase.tsx';

const ALL = 'all';
const CARDS = 'cards';
const FILTERS = [
  { value: ALL, content: 'All' },
  ...SHOWN_SECTIONS.map(({ section, title, tint }) => ({ value: section, content: title, tint })),
  { value: CARDS, content: 'Cards' },
];

function Shelves({ codex }: { codex: Codex }) {
  const [shownKey, show] = useFragment();
  const [query, setQuery] = useState('');
  const [filter, setFilter] = useState(ALL);

  const shown = SHOWN_SECTIONS.flatMap(({ section }) =>
    codex[section].map((entry) => ({ ...entry, section })),
  ).find((subject) => keyOf(subject) === shownKey);
  const shelves = SHOWN_SECTIONS.filter(({ section }) => filter === ALL || filter === section)
    .map((shelf) => ({ ...shelf, entries: search(codex[shelf.section], query) }))
    .filter(({ entries }) => entries.length > 0);
  const cards = filter === ALL || filter === CARDS ? search(codex.cards, query, aboutCard) : [];
  const found = shelves.reduce((sum, { entries }) => sum + entries.length, cards.length);

  return (
    <>
      <Showcase shown={shown} />
      <div class="stack">
        <search class="codex-search">
          <input
            type="text"
            aria-label="Search"
            placeholder="Search names and rules"
            value={query}
            onInput={(event) => setQuery(event.currentTarget.value)}
          />
          <Choice bare label="Kind" options={FILTERS} value={filter} onChange={setFilter} />
        </search>
        <p role="status" class={found > 0 ? 'spoken' : undefined}>
          {found > 0 ? `${found} found` : 'Nothing matches. Try another word.'}
        </p>
        {shelves.map(({ section, title, tint, entries }) => (
          <section key={section} class="stack shelf" data-tint={tint}>
            <h2>
              {title} <span class="soft">{entries.length}</span>
            </h2>
            <ul>
              {entries.map((entry) => {
                const key = keyOf({ section, id: entry.id });
                return (
                  <Entry
                    key={key}
                    entry={entry}
                    fights={!isLayout({ section })}
                    shown={key === shownKey}
                    rulesOpen={foundByRules(entry, query)}
                    onShow={() => show(key)}
                  />
                );
              })}
            </ul>
          </section>
        ))}
        {cards.length > 0 && <CardShelf cards={cards} />}
      </div>
    </>
  );
}

export function CodexPage() {
  const { value: codex, problem } = useLoaded(fetchCodex);
  if (problem) return <DeadEnd title="No codex" reason={problem} />;
  return (
    <Shell title="Codex" class="codex">
      {codex ? <Shelves codex={codex} /> : <p role="status">Opening the codex…</p>}
    </Shell>
  );
}
