import { useEffect, useRef, useState } from 'preact/hooks';
import type { CodexEntry } from '../../../shared/api/codex.ts';
import { Choice } from '../../widgets/choice.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { RichText } from '../../widgets/rich-text.tsx';
import { search } from '../../widgets/search.ts';

const SURPRISE = { id: '', name: 'Surprise me', emoji: '❓' };

interface WeaponChoiceProps {
  /** None until they have been fetched. */
  weapons: CodexEntry[] | undefined;
  problem: string | undefined;
  /** An id, or nothing to leave it to the house. */
  chosen: string;
  onChange: (id: string) => void;
}

/** The entry form's weapons as tiles, with a search, and a sentence about the chosen one. */
export function WeaponChoice({ weapons, problem, chosen, onChange }: WeaponChoiceProps) {
  const [query, setQuery] = useState('');
  const root = useRef<HTMLDivElement>(null);
  const weapon = weapons?.find(({ id }) => id === chosen);
  const found = search(weapons ?? [], query);
  const isSearching = query.trim() !== '';
  const options = (isSearching ? found : [SURPRISE, ...found]).map(({ id, name, emoji }) => ({
    value: id,
    content: <Emoji of={emoji} label={name} lazy />,
  }));

  // A search starts at its best match. Otherwise the chosen weapon is in view, however far down.
  useEffect(() => {
    const list = root.current?.querySelector('.entry-weapons');
    const tile = isSearching ? undefined : list?.querySelector('input:checked')?.parentElement;
    if (list) list.scrollTop = tile ? tile.offsetTop - tile.offsetHeight : 0;
  }, [weapons, query]);

  /** Enter takes the best match, where it would otherwise send the form. */
  function takeBest(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (isSearching && found[0]) onChange(found[0].id);
  }

  return (
    <div class="stack" ref={root}>
      <div class="row entry-weapon-heading">
        <p class="one-line">
          Weapon: <bdi>{weapon?.name ?? 'surprise me'}</bdi>
        </p>
        <input
          type="text"
          aria-label="Find a weapon"
          placeholder="Find…"
          autocomplete="off"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
          onKeyDown={takeBest}
        />
      </div>
      <div class="entry-weapons">
        <Choice
          bare
          label="Weapon"
          class="entry-tiles"
          options={options}
          value={chosen}
          onChange={onChange}
        />
        <p role="status" class="soft">
          {weapons && options.length === 0 && 'No weapon matches. Try another word.'}
        </p>
      </div>
      <p key={chosen} class="entry-weapon-text" tabIndex={0}>
        <RichText text={problem ?? weapon?.text ?? 'The house picks one for you.'} />
      </p>
    </div>
  );
}
