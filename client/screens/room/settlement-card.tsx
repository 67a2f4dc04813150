import './settlement-card.css';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Award, Payout } from '../../../shared/betting/market.ts';
import { sum } from '../../../shared/betting/pool.ts';
import type { Settlement } from '../../../shared/betting/settlement.ts';
import { playSound } from '../../audio/sound.ts';
import { Card } from '../../widgets/card.tsx';
import { EmojiText } from '../../widgets/emoji-text.tsx';
import { Ledger } from '../../widgets/ledger.tsx';
import { coins, gain, toneOf } from '../../widgets/numbers.ts';
import { MARKET_TITLES } from '../betting/market-titles.ts';

const HEADLINES = {
  won: { title: 'You won!', tint: 'green', sound: 'win' },
  lost: { title: 'No luck', tint: 'red', sound: 'lose' },
  even: { title: 'You broke even', tint: 'blue', sound: 'coin' },
  refunded: { title: 'Refunded', tint: 'blue', sound: 'coin' },
  toppedUp: { title: 'Topped up', tint: 'yellow', sound: 'coin' },
} as const;

function headlineOf(payouts: Payout[], prizes: Award[], net: number): keyof typeof HEADLINES {
  const any = (wanted: Payout['verdict']) => payouts.some(({ verdict }) => verdict === wanted);
  if (net !== 0) return net > 0 ? 'won' : 'lost';
  if (any('lost')) return 'even';
  if (any('won') || prizes.length > 0) return 'won';
  return any('refunded') ? 'refunded' : 'toppedUp';
}

function BetLine({ payout: { kind, pick, happened, stake, paid, verdict } }: { payout: Payout }) {
  const figure = {
    won: `paid ${coins(paid)}`,
    lost: 'lost',
    refunded: 'refunded',
  }[verdict];
  return (
    <li>
      <span>
        {MARKET_TITLES[kind]}: {coins(stake)} on <EmojiText text={pick} />
      </span>
      <span data-tone={toneOf(paid - stake)}>{figure}</span>
      <EmojiText class="soft" text={`${happened}.`} />
    </li>
  );
}

function PrizeLine({ prize }: { prize: Award }) {
  return (
    <li>
      <span>Prize: {prize.feat}</span>
      <span data-tone={toneOf(prize.coins)}>{gain(prize.coins)}</span>
      {prize.coins === 0 && <span class="soft">You have won all of today’s purse.</span>}
    </li>
  );
}

interface SettlementCardProps {
  settlements: readonly Settlement[];
  /** Sits at the far end of the banner. */
  aside?: ComponentChildren;
}

/** What became of each bet, and any prize. A top-up is not winnings, so it stands apart. */
export function SettlementCard({ settlements, aside }: SettlementCardProps) {
  const payouts = settlements.flatMap((each) => each.payouts);
  const prizes = settlements.flatMap(({ prize }) => prize ?? []);
  const topUp = sum(settlements.map((each) => each.topUp ?? 0));
  const net =
    sum(payouts.map(({ paid, stake }) => paid - stake)) + sum(prizes.map((prize) => prize.coins));
  const { title, tint, sound } = HEADLINES[headlineOf(payouts, prizes, net)];
  useEffect(() => playSound(sound), [sound]);

  return (
    <Card title={title} tint={tint} aside={aside} class="settlement-card">
      {payouts.length + prizes.length > 0 ? (
        <>
          <ul tabIndex={0} aria-label="Bets and prizes">
            {payouts.map((payout) => (
              <BetLine key={payout.market} payout={payout} />
            ))}
            {prizes.map((prize, i) => (
              <PrizeLine key={i} prize={prize} />
            ))}
          </ul>
          <Ledger lines={[{ label: 'Net', value: gain(net), tone: toneOf(net) }]} />
        </>
      ) : (
        <p>You were low on coins, with no bet that could still win.</p>
      )}
      {topUp > 0 && (
        <p class="settlement-top-up">
          <span>Top-up, on the house</span> <span>{gain(topUp)}</span>
        </p>
      )}
    </Card>
  );
}
