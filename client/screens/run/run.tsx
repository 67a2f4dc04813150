import './run.css';
import { useEffect, useState } from 'preact/hooks';
import { fetchRun } from '../../net/run-api.ts';
import { RunSession } from '../../net/run-session.ts';
import { useWakeLock } from '../../platform/use-wake-lock.ts';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { MoveInPrompt } from '../crowd/moving-prompt.tsx';
import { DeadEnd } from '../shell/dead-end.tsx';
import { Shell } from '../shell/shell.tsx';
import { Draft } from './draft.tsx';
import { Ending } from './ending.tsx';
import { Payout } from './payout.tsx';
import { Shop } from './shop.tsx';
import { StatusBar } from './status-bar.tsx';
import { Table } from './table.tsx';
import { useKeptFocus } from './use-kept-focus.ts';
import { WatcherSlip } from './watcher-slip.tsx';

const AWAY = 'The arena cannot fetch this run just now. It will open here by itself.';

function Phase({ session }: { session: RunSession }) {
  const page = session.page.value;
  const { phase, terms, rounds } = page.view;
  const report = rounds.at(-1);
  switch (phase) {
    case 'draft':
      return <Draft session={session} />;
    case 'place':
    case 'play':
      return <Table key={terms.round} session={session} />;
    case 'payout':
      return report && <Payout session={session} report={report} />;
    case 'shop':
      return <Shop session={session} />;
    case 'over':
      return <Ending page={page} />;
  }
}

function Run({ session }: { session: RunSession }) {
  const page = session.page.value;
  const { own, player, betting, view } = page;
  const over = view.phase === 'over';
  // A daily run that was left unfinished opens as it stands, once its day is over.
  const [left, setLeft] = useState(page.revealed && !over);
  useKeptFocus(view.version, own);
  useWakeLock(!over && !left && (!own || view.phase === 'play'));
  useEffect(() => session.follow(), [session]);
  useEffect(() => scrollTo(0, 0), [view.phase]);
  return (
    <Shell title={own ? 'Card run' : `${player}'s card run`} class="run">
      <div class="run-game">
        {!over && !left && <StatusBar session={session} />}
        {left ? (
          <Ending page={page} onResume={() => setLeft(false)} />
        ) : (
          <Phase session={session} />
        )}
      </div>
      {!own && betting && <WatcherSlip session={session} />}
    </Shell>
  );
}

function LoadedRun({ id }: { id: string }) {
  const {
    value: session,
    problem,
    retrying,
  } = useLoaded(async () => new RunSession(await fetchRun(id)));
  if (retrying) return <DeadEnd title="One moment" reason={AWAY} />;
  if (problem) return <DeadEnd title="No run to show" reason={problem} />;
  if (session) return <Run session={session} />;
  return (
    <Shell title="Card run">
      <p role="status">Shuffling…</p>
    </Shell>
  );
}

/** One run, for its player and for anyone with its link. */
export function RunPage({ id }: { id: string }) {
  return (
    <>
      <LoadedRun id={id} />
      <MoveInPrompt />
    </>
  );
}
