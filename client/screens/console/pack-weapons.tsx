import './pack-weapons.css';
import { useState } from 'preact/hooks';
import { type Balance, MEASURED_BY, type PackWeapon } from '../../../shared/api/pack-weapons.ts';
import { Button } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { Chip } from '../../widgets/chip.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { TextField } from '../../widgets/field.tsx';
import { coins, percent } from '../../widgets/numbers.ts';
import { RefusalDialog } from '../../widgets/refusal-dialog.tsx';
import { search } from '../../widgets/search.ts';
import { useRequest } from '../../widgets/use-request.ts';
import type { PackWeaponControls } from './use-pack-weapons.ts';

const FLAGS: Partial<Record<Balance['verdict'], string>> = {
  strong: 'Too strong',
  weak: 'Too weak',
  lopsided: 'Lopsided',
};
/** A list that is longer than this gets a search. */
const SHORT_LIST = 8;

const isFlagged = ({ balance }: PackWeapon): boolean => balance.verdict in FLAGS;

function inWords(balance: Balance): string {
  if ('duelShare' in balance) {
    const ratio = Number(balance.royaleRatio.toFixed(2));
    return `Wins ${percent(balance.duelShare)} of duels, and ${ratio}× its share of royales`;
  }
  return balance.verdict === 'measuring'
    ? 'Still measuring…'
    : 'Could not be measured: see the log';
}

function Row({ weapon, onChange }: { weapon: PackWeapon; onChange: (dealt: boolean) => void }) {
  const { name, emoji, dealt, balance } = weapon;
  const flag = FLAGS[balance.verdict];
  return (
    <li>
      <Emoji of={emoji} lazy />
      <div class="grows">
        <bdi>{name}</bdi> {flag && <Chip tint="orange">{flag}</Chip>}
        <p class="soft">{inWords(balance)}</p>
      </div>
      <label class="toggle">
        <span class="soft">Deal</span>
        <input
          type="checkbox"
          role="switch"
          aria-label={`Deal ${name}`}
          checked={dealt}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      </label>
    </li>
  );
}

/** For the page's header, since the card itself is far down. */
export function FlagCount({ weapons }: { weapons: PackWeapon[] }) {
  const { length } = weapons.filter((weapon) => weapon.dealt && isFlagged(weapon));
  if (length === 0) return null;
  return (
    <Button
      size="small"
      tint="orange"
      label={`The house deals ${length} flagged ${length === 1 ? 'weapon' : 'weapons'}`}
      onClick={() => document.querySelector('.console-packs')?.scrollIntoView()}
    >
      <Emoji of="⚖️" /> {length}
    </Button>
  );
}

/** How each of the packs' weapons does, the flagged ones first, with the host's switch for each. */
export function PackWeaponsCard({ weapons, noneLeft, setDealt }: PackWeaponControls) {
  const [query, setQuery] = useState('');
  const { send, refusal, forget } = useRequest();
  if (weapons.length === 0) return null;

  const isLong = weapons.length > SHORT_LIST;
  const ordered = weapons.toSorted(
    (a, b) => Number(isFlagged(b)) - Number(isFlagged(a)) || a.name.localeCompare(b.name),
  );
  const found = search(ordered, isLong ? query : '');
  const counts = Object.entries({
    flagged: weapons.filter(isFlagged),
    measuring: weapons.filter(({ balance }) => balance.verdict === 'measuring'),
  }).flatMap(([word, { length }]) => (length > 0 ? `${coins(length)} ${word}` : []));
  const aside = counts.length > 0 && <Chip tint="white">{counts.join(', ')}</Chip>;
  const { fights, royaleFighters } = MEASURED_BY;

  return (
    <Card title="Packs’ weapons" tint="purple" aside={aside} class="console-packs">
      <p class="soft">
        Each plays {fights} duels and {fights} royales of {royaleFighters} against the built-in
        weapons. Switch one off, and the house deals it in no room. You and your entrants can still
        choose it.
      </p>
      {isLong && <TextField label="Find a weapon" value={query} onChange={setQuery} />}
      {found.length === 0 && <p class="soft">No pack’s weapon has that name.</p>}
      <ul class="console-list" aria-label="Packs’ weapons">
        {found.map((weapon) => (
          <Row
            key={weapon.id}
            weapon={weapon}
            onChange={(dealt) => send(null, () => setDealt(weapon.id, dealt))}
          />
        ))}
      </ul>
      {noneLeft && (
        <p role="alert" data-tone="loss">
          Every weapon in play is switched off, so the house deals them all.
        </p>
      )}
      <RefusalDialog refusal={refusal} onClose={forget} />
    </Card>
  );
}
