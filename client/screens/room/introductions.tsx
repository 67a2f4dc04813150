import { aboutMode } from '../../../shared/modes/about.ts';
import type { MatchCard, WeaponRecords } from '../../../shared/room/protocol.ts';
import { sideStyle } from '../../juice/sides.ts';
import { Bar } from '../../widgets/bar.tsx';
import { Card } from '../../widgets/card.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { coins, percent } from '../../widgets/numbers.ts';
import { SideDetails } from '../betting/side-details.tsx';
import { type Contender, contenders, favouriteFirst } from '../show/contenders.ts';
import { SideName } from '../show/side-name.tsx';
import './introductions.css';

const FAVOURITES_NAMED = 3;

function recordText(record: WeaponRecords[string] | undefined): string {
  if (!record) return 'First fight here';
  const { rating, wins, losses, against } = record;
  const headToHead = against ? `, ${against.wins}–${against.losses} head to head` : '';
  return `Rated ${rating}: ${coins(wins)} won, ${coins(losses)} lost${headToHead}`;
}

type IntroductionProps = Contender & Pick<MatchCard, 'records'> & { priced: boolean };

function Introduction({ side, index, chance, records, priced }: IntroductionProps) {
  const { tint, mark } = sideStyle(index, side.colour);
  const weapon = side.fighters.length === 1 && side.fighters[0]?.weapon;
  const grows = weapon && side.fighters[0]?.look.weapon?.grows;
  return (
    <Card
      title={<SideName side={side} />}
      aside={<Emoji of={mark} />}
      tint={tint}
      class="introduction"
    >
      <p class="introduction-text" tabIndex={0}>
        <SideDetails side={side} />
      </p>
      {grows && (
        <p class="introduction-brief">
          Grows its <b>{grows.toLowerCase()}</b>
        </p>
      )}
      {weapon && records && <p class="soft">{recordText(records[weapon.id])}</p>}
      {priced && (
        <Bar label={`${side.name}'s chance`} value={chance} max={1} tint={tint}>
          {percent(chance)} to win
        </Bar>
      )}
    </Card>
  );
}

function Favourites({ field }: { field: Contender[] }) {
  if (field.every(({ chance }) => percent(chance) === percent(field[0]?.chance ?? 0)))
    return <p>Anyone can win this one: each has 1 chance in {field.length}.</p>;
  const favourites = field.toSorted(favouriteFirst).slice(0, FAVOURITES_NAMED);
  return (
    <ol aria-label="Favourites">
      {favourites.map(({ side, index, chance }) => (
        <li key={index} class="row">
          <SideName side={side} />
          <span class="soft">{percent(chance)} to win</span>
        </li>
      ))}
    </ol>
  );
}

/** The sides of the match to come: a pair face to face, or the favourites of a larger field. */
export function Introductions({ match, chances }: { match: MatchCard; chances?: number[] }) {
  const field = contenders(match.lineup, chances ?? []);
  if (field.length !== 2) {
    const title =
      aboutMode(match.mode).goal?.(field.length) ?? `Last of ${field.length} standing wins`;
    return (
      <Card title={title} class="introduction field-introduction">
        {chances ? (
          <Favourites field={field} />
        ) : (
          <p>
            {match.noBets
              ? 'Every marble has the same chance.'
              : 'The house does not know the chances.'}
          </p>
        )}
      </Card>
    );
  }
  return (
    <div class="introductions">
      {field.map((contender) => (
        <Introduction
          key={contender.index}
          {...contender}
          records={match.records}
          priced={chances !== undefined}
        />
      ))}
      <span class="shout" data-tint="yellow" aria-hidden>
        VS
      </span>
    </div>
  );
}
