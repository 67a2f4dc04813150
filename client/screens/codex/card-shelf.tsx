import { useState } from 'preact/hooks';
import type { Codex } from '../../../shared/api/codex.ts';
import { TOP_LEVEL } from '../../../shared/modes/run/card-face.ts';
import { Chip } from '../../widgets/chip.tsx';
import { Choice } from '../../widgets/choice.tsx';
import { Face } from '../cards/card-face.tsx';
import { ExactRules } from './exact-rules.tsx';
import './card-shelf.css';

type Entry = Codex['cards'][number];

const LEVELS = Array.from({ length: TOP_LEVEL }, (_, i) => ({
  value: i,
  content: `Level ${i + 1}`,
}));

export const aboutCard = ({ faces: [face] }: Entry): string =>
  [face?.kind, face?.archetype, face?.rarity].join(' ');

/** The card run's cards, as they are printed. */
export function CardShelf({ cards }: { cards: Entry[] }) {
  const [upgrades, setUpgrades] = useState(0);
  return (
    <section class="stack shelf card-shelf" data-tint="yellow">
      <h2>
        Cards <span class="soft">{cards.length}</span>
      </h2>
      <Choice bare label="Level" options={LEVELS} value={upgrades} onChange={setUpgrades} />
      <ul>
        {cards.map(({ id, fromPack, faces: { [upgrades]: face } }) => (
          <li key={id}>
            {face && <Face card={face}>{fromPack && <Chip tint="purple">Pack</Chip>}</Face>}
            <ExactRules rules={face?.rules} />
          </li>
        ))}
      </ul>
    </section>
  );
}
