import { signal } from '@preact/signals';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Market } from '../../../shared/betting/market.ts';
import { readStake } from '../../../shared/betting/stake.ts';
import type { Side } from '../../../shared/content/side.ts';
import { InputError } from '../../../shared/input-error.ts';
import { playSound } from '../../audio/sound.ts';
import type { RoomConnection } from '../../net/room-connection.ts';
import { Button } from '../../widgets/button.tsx';
import { EmojiText } from '../../widgets/emoji-text.tsx';
import { coins } from '../../widgets/numbers.ts';
import { useRequest } from '../../widgets/use-request.ts';
import { contenders, favouriteFirst, ownFirst } from '../show/contenders.ts';
import { OutcomeTile } from './outcome-tile.tsx';
import { StakeField } from './stake-field.tsx';

/** More outcomes than this are listed in rows, favourites first. */
const MOST_TILES = 4;

/** The stake last placed, which is offered again on the next match. */
const usualStake = signal(100);

interface MarketSlipProps {
  /** Or anything else that takes bets as a room does. */
  room: Pick<RoomConnection, 'wallet' | 'status' | 'betIn' | 'bet' | 'withdraw'>;
  market: Market;
  lineup: Side[];
}

/** Places, changes and withdraws the guest's one bet in a market. */
export function MarketSlip({ room, market, lineup }: MarketSlipProps) {
  const [draft, setDraft] = useState<string>();
  const { send, refusal, forget } = useRequest();
  const tiles = useRef<HTMLUListElement>(null);

  const bet = room.betIn(market);
  const available = room.wallet.value.balance + (bet?.stake ?? 0);
  const typed = draft ?? String(bet?.stake ?? Math.min(usualStake.value, available));
  const { stake, problem } = readStake(typed, available);
  const open = market.status === 'open' && room.status.value === 'live' && available > 0;
  // An empty field is on its way to being a number.
  const complaint = refusal ?? (open && typed !== '' ? problem : undefined);

  const rows = lineup.length > MOST_TILES;
  const field = contenders(lineup, market.chances);
  if (rows) field.sort((a, b) => ownFirst(a, b) || favouriteFirst(a, b));

  function retype(text: string | undefined): void {
    setDraft(text);
    forget();
  }
  useLayoutEffect(() => retype(undefined), [market.id]);

  async function place(outcome: number): Promise<void> {
    if (stake === undefined) throw new InputError(problem);
    if (bet?.outcome === outcome && bet.stake === stake) return;
    await room.bet(market.id, outcome, stake);
    usualStake.value = stake;
    playSound('bet');
  }

  async function withdraw(): Promise<void> {
    // The button is about to go, and would take the keyboard's place on the page with it.
    tiles.current?.querySelector<HTMLElement>('[data-backed=true] > button')?.focus();
    await room.withdraw(market.id);
    playSound('coin');
  }

  function summary(): string {
    if (bet) return `You have ${coins(bet.stake)} on ${lineup[bet.outcome]?.name}.`;
    if (market.status !== 'open') return 'The next fight takes bets in a moment.';
    if (available === 0) return 'All your coins are in play.';
    if (market.swayed) return 'People decide this one, so winners share only what viewers stake.';
    if (market.unpriced) {
      return 'The house does not know the chances, so winners share only what viewers stake.';
    }
    return 'Play money. Change your mind until bets close.';
  }

  return (
    <>
      <StakeField typed={typed} available={available} onChange={retype} />
      <ul class="outcomes" ref={tiles} data-rows={rows}>
        {field.map(({ side, index: outcome }) => (
          <OutcomeTile
            key={outcome}
            {...{ market, side, outcome, stake, bet, open }}
            onBet={(button) => send(button, () => place(outcome))}
          />
        ))}
      </ul>
      <div class="slip-summary">
        <p role="status" data-tone={complaint && 'loss'} class={bet || complaint ? '' : 'soft'}>
          {complaint ?? <EmojiText text={summary()} />}
        </p>
        {bet && open && (
          <Button size="small" onClick={(button) => send(button, withdraw)}>
            Withdraw
          </Button>
        )}
      </div>
    </>
  );
}
