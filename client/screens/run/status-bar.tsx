import { useState } from 'preact/hooks';
import { deckOf, STAKES } from '../../../shared/modes/run/setup.ts';
import { ROUNDS_TO_WIN, isBossRound } from '../../../shared/modes/run/terms.ts';
import { isOnlyHere, linkFor } from '../../net/room-link.ts';
import { fetchRunLink, runLinkPath } from '../../net/run-api.ts';
import type { RunSession } from '../../net/run-session.ts';
import { Button } from '../../widgets/button.tsx';
import { Chip } from '../../widgets/chip.tsx';
import { Counter } from '../../widgets/counter.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { EmojiText } from '../../widgets/emoji-text.tsx';
import { LinkBox } from '../../widgets/link-box.tsx';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { MoveOut } from '../crowd/panels.ts';
import { DeckTiles } from './deck.tsx';
import { useMoves } from './use-moves.ts';

function WatchLink({ run }: { run: string }) {
  const { value: link, problem } = useLoaded(async () => linkFor(await fetchRunLink(run)));
  if (!link) return <p role="status">{problem ?? 'Fetching the link…'}</p>;
  return (
    <>
      <p>Others can watch this run, and bet on it, here:</p>
      <LinkBox link={link} label="Link to this run" />
      {isOnlyHere(link) && <p class="soft">Other machines need the host to set an address.</p>}
    </>
  );
}

function Menu({ session, onClose }: { session: RunSession; onClose: () => void }) {
  const { own, view, choose, refusal } = useMoves(session);
  const { id, day } = session.page.value;
  const [sure, setSure] = useState(false);
  const [moving, setMoving] = useState(false);
  const giveUp = (button: Element) =>
    sure ? choose(button, { kind: 'retire' }, onClose) : setSure(true);
  if (moving) return <MoveOut to={runLinkPath(id)} onClose={onClose} />;
  return (
    <Dialog title="Deck" onClose={onClose}>
      {view.setup && (
        <p class="soft">
          {deckOf(view.setup).name} deck, at the {STAKES[view.setup.stake - 1]?.name} stake.
        </p>
      )}
      <DeckTiles deck={view.deck} />
      {day === null && <WatchLink run={id} />}
      {own && <Button onClick={() => setMoving(true)}>Use another device</Button>}
      {own && (
        <Button tint={sure ? 'red' : undefined} disabled={view.phase === 'play'} onClick={giveUp}>
          {sure ? 'Yes, end this run' : 'Give up'}
        </Button>
      )}
      {refusal && <p role="alert">{refusal}</p>}
    </Dialog>
  );
}

/** Where the run stands, and the way to its deck, its link and giving up. */
export function StatusBar({ session }: { session: RunSession }) {
  const { own, player, day, revealed, view } = session.page.value;
  const { round, twist } = view.terms;
  const [open, setOpen] = useState(false);
  const path = Array.from({ length: ROUNDS_TO_WIN }, (_, i) => i + 1);
  return (
    <div class="run-status">
      {!own && (
        <p class="run-watching">
          <Emoji of="👀" /> Watching <EmojiText text={player} />
        </p>
      )}
      <span>
        {day !== null && (revealed ? 'Unranked ' : 'Daily ')}
        Round {round}
        {round > ROUNDS_TO_WIN ? ', endless' : `/${ROUNDS_TO_WIN}`}
      </span>
      <span class="run-path" aria-hidden>
        {path.map((step) => (
          <i
            key={step}
            data-done={step < round}
            data-here={step === round}
            data-twist={isBossRound(step) && (view.setup !== undefined || step < ROUNDS_TO_WIN)}
          />
        ))}
      </span>
      <Chip tint="yellow">
        <span role="group" aria-label="Gold">
          $<Counter value={view.gold} />
        </span>
      </Chip>
      <Button size="small" onClick={() => setOpen(true)}>
        Deck & link
      </Button>
      {twist && view.phase !== 'payout' && (
        <p class="run-twist" data-tint="purple">
          <Emoji of={twist.emoji} /> {twist.name}: {twist.text}
        </p>
      )}
      {open && <Menu session={session} onClose={() => setOpen(false)} />}
    </div>
  );
}
