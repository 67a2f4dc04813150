import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Steer } from '../../../shared/modes/controls.ts';
import { LEAVE, readWares } from '../../../shared/modes/games/wares.ts';
import { gaugeIn } from '../../../shared/track/gauges.ts';
import { playSound } from '../../audio/sound.ts';
import { ownBadge } from '../../show/own-badge.ts';
import type { Projector } from '../../show/projector.ts';
import type { ShownFrame } from '../../show/reel.ts';
import { sameData, useFrame } from '../../show/use-frame.ts';
import { Button } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { Chip } from '../../widgets/chip.tsx';
import { refuse } from '../../widgets/feedback.ts';
import { Offers } from '../cards/offers.tsx';
import { PaySlip } from '../cards/pay-slip.tsx';
import './counter.css';

/** The viewer's own choices, or else those of the first player who is still choosing. */
export function visitIn({ scene, time }: ShownFrame) {
  const [visit, closesAt = 0] = gaugeIn(scene, 'counter') ?? [];
  if (visit === undefined) return null;
  const seats = gaugeIn(scene, 'seats') ?? [];
  const waresOf = (seat: number) => readWares(gaugeIn(scene, `wares${seat}`));
  const own = seats.indexOf(ownBadge.peek() ?? '-');
  const seat = own >= 0 ? own : seats.findIndex((_, each) => waresOf(each).length > 0);
  const paid = gaugeIn(scene, 'pay') ?? [];
  return {
    visit,
    isOwn: own >= 0,
    wares: waresOf(seat),
    gold: gaugeIn(scene, 'purses')?.[seat] ?? 0,
    pay: paid.flatMap((label, i) => (i % 2 ? [] : { label, gold: Number(paid[i + 1]) })),
    secondsLeft: Math.max(0, Math.ceil(closesAt - time)),
  };
}

interface CounterProps {
  projector: Projector;
  /** Without it, the viewer only looks on. */
  send?: (steer: Steer) => void;
  /** The match stands still while its player chooses. */
  unhurried?: boolean;
}

/** A game's prizes and its shop, over the stage. */
export function GameCounter({ projector, send, unhurried }: CounterProps) {
  const now = useFrame(projector, visitIn, sameData);
  const panel = useRef<HTMLDivElement>(null);
  const choosing = send && now?.isOwn && now.wares.length > 0;
  // Not on a card, which a held Space would take unread.
  useLayoutEffect(() => {
    if (choosing) panel.current?.focus({ preventScroll: true });
  }, [now?.visit]);
  if (!now) return null;
  const { visit, wares, gold, pay, secondsLeft } = now;
  if (wares.length === 0)
    return (
      <p class="counter-wait">
        <Chip tint="yellow">The others are choosing: {secondsLeft} s</Chip>
      </p>
    );

  const isShop = wares[0]?.price !== undefined;
  function take(button: Element, index: number): void {
    const { sold, price = 0 } = wares[index] ?? {};
    if (sold || price > gold) return refuse(button);
    playSound('coin');
    send?.({ take: index, visit });
  }
  const prompt = choosing ? 'Pick a prize' : 'Picking a prize';
  return (
    <div class="counter-card" ref={panel} tabIndex={-1}>
      <Card title={isShop ? `Shop with $${gold}` : prompt} aside={!unhurried && `${secondsLeft} s`}>
        <div inert={!choosing}>
          <Offers offers={wares} gold={isShop ? gold : undefined} deal={visit} onTake={take} />
        </div>
        <div class="counter-foot">
          {pay.length > 0 && <PaySlip key={visit} pay={pay} />}
          {isShop && choosing && (
            <Button tint="green" onClick={() => send({ take: LEAVE, visit })}>
              Go on
            </Button>
          )}
        </div>
      </Card>
    </div>
  );
}
