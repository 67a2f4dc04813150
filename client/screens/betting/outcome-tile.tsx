import { type Bet, hasChances, type Market } from '../../../shared/betting/market.ts';
import { quote } from '../../../shared/betting/pool.ts';
import type { Side } from '../../../shared/content/side.ts';
import { NOBODY } from '../../../shared/track/events.ts';
import { sideStyle } from '../../juice/sides.ts';
import { Button } from '../../widgets/button.tsx';
import { Counter } from '../../widgets/counter.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { coins, percent } from '../../widgets/numbers.ts';
import { Tooltip } from '../../widgets/tooltip.tsx';
import { SideName } from '../show/side-name.tsx';
import { SideDetails } from './side-details.tsx';
import './outcome-tile.css';

interface OutcomeTileProps {
  market: Market;
  side: Side;
  outcome: number;
  /** None while what is typed is not a stake. */
  stake: number | undefined;
  /** The guest's bet in this market, on whichever outcome. */
  bet: Bet | undefined;
  open: boolean;
  onBet: (button: Element) => void;
}

export function OutcomeTile({ market, side, outcome, stake, bet, open, onBet }: OutcomeTileProps) {
  const { tint, mark } = sideStyle(market.outcomes ? NOBODY : outcome, side.colour);
  const backed = bet?.outcome === outcome;
  const placed = backed && bet.stake === stake;
  const pays = stake && coins(quote(market.pools, { outcome, stake }, bet));
  const words = placed ? 'Bet placed' : stake ? `Bet ${coins(stake)}` : 'Bet';

  return (
    <li class="outcome" data-tint={tint} data-backed={backed}>
      <div class="outcome-name">
        <Tooltip tip={<SideDetails side={side} />}>
          <SideName side={side} />
        </Tooltip>
        {!market.outcomes && <Emoji of={mark} />}
      </div>
      <p class="outcome-odds soft">
        {hasChances(market) && (
          <span>
            {percent(market.chances[outcome] ?? 0)}
            <span class="spoken"> chance,</span>
          </span>
        )}
        <span>
          pool <Counter value={market.pools[outcome] ?? 0} />
        </span>
      </p>
      <Button
        tint={placed ? 'yellow' : 'green'}
        label={`${words}${pays ? `, pays ${pays},` : ''} on ${side.name}`}
        disabled={!open}
        onClick={onBet}
      >
        <span>{words}</span> {pays && <small>pays {pays}</small>}
      </Button>
    </li>
  );
}
