import { useEffect, useState } from 'preact/hooks';
import {
  type LibraryWeapon,
  type MatchFilter,
  MAX_ENTRANT_LENGTH,
  MODE_TITLES,
  weaponCalled,
} from '../../../shared/api/library.ts';
import { HIGHLIGHT_NAMES, HIGHLIGHTS } from '../../../shared/replay/highlights.ts';
import { fetchJson, searchOf } from '../../net/api.ts';
import { Choice } from '../../widgets/choice.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { useLoaded } from '../../widgets/use-loaded.ts';

const TYPING_PAUSE_MS = 300;

const PICKS = [
  { value: '' as const, content: 'All' },
  ...HIGHLIGHT_NAMES.map((value) => ({
    value,
    content: (
      <>
        <Emoji of={HIGHLIGHTS[value].emoji} />
        {HIGHLIGHTS[value].plural}
      </>
    ),
  })),
];

const ORDERS = [
  { value: '', content: 'Newest' },
  { value: 'drama', content: 'Most drama' },
] as const;

interface MenuProps {
  label: string;
  options: [value: string, name: string][];
  value: string | undefined;
  onChange: (value: string | undefined) => void;
}

function Menu({ label, options, value = '', onChange }: MenuProps) {
  // A link may name a weapon that has no fight in the library.
  const known = !value || options.some(([each]) => each === value);
  return (
    <select
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value || undefined)}
    >
      <option value="">Any {label.toLowerCase()}</option>
      {!known && <option value={value}>{value}</option>}
      {options.map(([each, name]) => (
        <option key={each} value={each}>
          {name}
        </option>
      ))}
    </select>
  );
}

interface FiltersProps {
  filter: MatchFilter;
  onChange: (change: MatchFilter) => void;
}

export function Filters({ filter, onChange }: FiltersProps) {
  const { value: { weapons } = { weapons: [] } } = useLoaded(() =>
    fetchJson<{ weapons: LibraryWeapon[] }>(
      `api/matches/weapons${searchOf({ room: filter.room })}`,
    ),
  );

  const [typed, setTyped] = useState(filter.entrant ?? '');
  useEffect(() => {
    const entrant = typed.trim() || undefined;
    if (entrant === filter.entrant) return undefined;
    const timer = setTimeout(() => onChange({ entrant }), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <>
      <Choice
        bare
        label="Highlights"
        options={PICKS}
        value={filter.highlight ?? ''}
        onChange={(highlight) => onChange({ highlight: highlight || undefined })}
      />
      <Choice
        bare
        label="Order"
        options={ORDERS}
        value={filter.sort ?? ''}
        onChange={(sort) => onChange({ sort: sort || undefined })}
      />
      <Menu
        label="Mode"
        options={Object.entries(MODE_TITLES)}
        value={filter.mode}
        onChange={(mode) => onChange({ mode })}
      />
      <Menu
        label="Weapon"
        options={weapons.map(({ id, name }) => [id, name])}
        value={filter.weapon && weaponCalled(filter.weapon, weapons)}
        onChange={(weapon) => onChange({ weapon })}
      />
      <input
        type="text"
        dir="auto"
        aria-label="Entrant"
        placeholder="Entrant's name"
        maxLength={MAX_ENTRANT_LENGTH}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
    </>
  );
}
