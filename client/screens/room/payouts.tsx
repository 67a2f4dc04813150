// A settlement is shown under the winner if it came with the result. Any other, and one that
// nobody was there to see, lies over the stage until the guest puts it away.
import './payouts.css';
import { useEffect, useRef } from 'preact/hooks';
import type { RoomConnection } from '../../net/room-connection.ts';
import { Button } from '../../widgets/button.tsx';
import { SettlementCard } from './settlement-card.tsx';

/** A card that has been in view for this long has been seen. */
const GLANCE_MS = 1500;
const GLANCE_STEP_MS = 250;

function isInView(element: Element | null): boolean {
  const { top = 0, bottom = 0 } = element?.getBoundingClientRect() ?? {};
  const middle = (top + bottom) / 2;
  return !document.hidden && middle > 0 && middle < innerHeight;
}

/** What the guest's bets and fighter came to in the match on show, if anything. */
export function ResultPayouts({ room }: { room: RoomConnection }) {
  const { ofResult, missed, version } = room.settlements;
  const shown = ofResult.value.length > 0 && missed.value.length === 0;
  const box = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!shown) return undefined;
    let inViewMs = 0;
    const timer = setInterval(() => {
      if (isInView(box.current)) inViewMs += GLANCE_STEP_MS;
      if (inViewMs >= GLANCE_MS) room.markSeen();
    }, GLANCE_STEP_MS);
    return () => clearInterval(timer);
  }, [shown, version.value]);

  if (!shown) return null;
  return (
    <div class="result-payouts" ref={box}>
      <SettlementCard settlements={ofResult.value} />
    </div>
  );
}

export function MissedPayouts({ room }: { room: RoomConnection }) {
  const missed = room.settlements.missed.value;
  const dismiss = (
    <Button size="small" onClick={() => room.markSeen()}>
      Got it
    </Button>
  );
  return (
    <div class="missed-payouts" aria-live="polite">
      {missed.length > 0 && <SettlementCard settlements={missed} aside={dismiss} />}
    </div>
  );
}
