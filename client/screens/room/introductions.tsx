import './introductions.css';
import type { Side } from '../../../shared/protocol.ts';
import { sideStyle } from '../../stage/sides.ts';
import { Bar } from '../../widgets/bar.tsx';
import { Card } from '../../widgets/card.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { percent } from '../../widgets/numbers.ts';
import { RichText } from '../../widgets/rich-text.tsx';
import { SideName } from '../show/side-name.tsx';
import type { WeaponRecord } from './records.ts';

interface IntroductionsProps {
  lineup: Side[];
  chances: number[];
  /** None until they have loaded. */
  records: Map<string, WeaponRecord> | undefined;
}

type IntroductionProps = Pick<IntroductionsProps, 'records'> & {
  side: Side;
  index: number;
  chance: number;
};

const recordText = (record: WeaponRecord | undefined): string =>
  record ? `Lately: ${record.wins} won, ${record.losses} lost` : 'No recent fights';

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
      {weapon && records && <p class="soft">{recordText(records.get(weapon.id))}</p>}
      <Bar label={`${side.name}'s chance`} value={chance} max={1} tint={tint}>
        {percent(chance)} to win
      </Bar>
    </Card>
  );
}

/** The two favourites of the match to come, in the order of their sides. */
export function Introductions({ lineup, chances, records }: IntroductionsProps) {
  const favourites = lineup
    .map((side, index) => ({ side, index, chance: chances[index] ?? 0 }))
    .sort((a, b) => b.chance - a.chance)
    .slice(0, 2)
    .sort((a, b) => a.index - b.index);
  return (
    <div class="introductions">
      {favourites.map((favourite) => (
        <Introduction key={favourite.index} {...favourite} records={records} />
      ))}
      <span class="shout" data-tint="yellow" aria-hidden>
        VS
      </span>
    </div>
  );
}
