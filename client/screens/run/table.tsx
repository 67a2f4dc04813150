import './table.css';
import { useMemo } from 'preact/hooks';
import type { RunSession } from '../../net/run-session.ts';
import { Projector } from '../../show/projector.ts';
import { Picture } from '../show/picture.tsx';
import { Placing } from './placing.tsx';
import { Playing } from './playing.tsx';

/** One round, on one stage: empty while cards are placed, and then with them in motion. */
export function Table({ session }: { session: RunSession }) {
  const projector = useMemo(() => new Projector(), []);
  const placing = session.page.value.view.phase === 'place';
  return (
    <div class="run-table">
      <Picture projector={projector} />
      {placing ? (
        <Placing session={session} />
      ) : (
        <Playing session={session} projector={projector} />
      )}
    </div>
  );
}
