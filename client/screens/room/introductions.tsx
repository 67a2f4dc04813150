import './introductions.css';
import type { MatchCard, Side, WeaponRecords } from '../../../shared/protocol.ts';
import { sideStyle } from '../../stage/sides.ts';
import { Bar } from '../../widgets/bar.tsx';
import { Card } from '../../widgets/card.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { coins, percent } from '../../widgets/numbers.ts';
import { RichText } from '../../widgets/rich-text.tsx';
import { SideName } from '../show/side-name.tsx';

interface IntroductionProps {
  side: Side;
  index: number;
  chance: number;
  records: WeaponRecords | undefined;
}

const recordText = (record: WeaponRecords[string] | undefined): string =>
  record ? `${coins(record.wins)} won, ${coins(record.losses)} lost` : 'First fight here';

function Introduction({ side, index, chance, records }: IntroductionProps) {
  const { tint, mark } = sideStyle(index);
  const weapon = side.fighters[0]?.weapon;
  return (
    <Card
      title={<SideName side={side} />}
      aside={<Emoji of={mark} />}
      tint={tint}
      class="introduction"
    >
      {weapon && (
        <p class="introduction-text" tabIndex={0}>
          <RichText text={weapon.text} />
        </p>
      )}
      {weapon && records && <p class="soft">{recordText(records[weapon.id])}</p>}
      <Bar label={`${side.name}'s chance`} value={chance} max={1} tint={tint}>
        {percent(chance)} to win
      </Bar>
    </Card>
  );
}

/** The two favourites of the match to come, in the order of their sides. */
export function Introductions({ match, chances }: { match: MatchCard; chances: number[] }) {
  const favourites = match.lineup
    .map((side, index) => ({ side, index, chance: chances[index] ?? 0 }))
    .sort((a, b) => b.chance - a.chance)
    .slice(0, 2)
    .sort((a, b) => a.index - b.index);
  return (
    <div class="introductions">
      {favourites.map((favourite) => (
        <Introduction key={favourite.index} {...favourite} records={match.records} />
      ))}
      <span class="shout" data-tint="yellow" aria-hidden>
        VS
      </span>
    </div>
  );
}
