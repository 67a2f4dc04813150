import { useState } from 'preact/hooks';
import type { Ratings } from '../../../shared/api/ratings.ts';
import { ABOUT } from '../../../shared/modes/about.ts';
import type { PlaylistEntry } from '../../../shared/room/playlist.ts';
import { fetchJson } from '../../net/api.ts';
import { Select } from '../../widgets/field.tsx';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { DrawWinners } from '../show/draw-winners.tsx';
import { Form } from './action.tsx';
import type { Desk } from './desk.ts';
import { EntryFields } from './entry-fields.tsx';
import { PastedNames } from './pasted-names.tsx';
import { useStaging } from './use-staging.ts';

/** A larger field gets the rest of its weapons from the house. */
const MOST_PICKS = 8;

function ChosenMatch({ desk }: { desk: Desk }) {
  const [entry, setEntry] = useState<PlaylistEntry>({ mode: 'duel' });
  const [picks, setPicks] = useState<Record<number, string | undefined>>({});
  const { stage, whenItPlays } = useStaging(desk);
  const weapons = useLoaded(() => fetchJson<Ratings>('api/ratings')).value?.weapons ?? [];
  const options = weapons
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map(({ id, name }) => [id, name] as const);
  const size = ('fighters' in entry && entry.fighters) || ABOUT[entry.mode].fighters.usual;
  const cast = Array.from(
    { length: entry.mode === 'race' || 'belt' in entry ? 0 : Math.min(size, MOST_PICKS) },
    (_, i) => ({ weapon: picks[i] }),
  );

  async function stageIt(): Promise<string> {
    // With no weapon picked, the places go to viewers in the queue as they usually would.
    const picked = cast.some(({ weapon }) => weapon);
    const sized = ABOUT[entry.mode].headToHead || !picked ? entry : { ...entry, fighters: size };
    await stage(sized, picked ? cast : []);
    return 'Staged.';
  }

  return (
    <Form verb="Stage it" run={stageIt} afterwards={whenItPlays}>
      <EntryFields entry={entry} onChange={setEntry} />
      <div class="fields">
        {cast.map(({ weapon }, i) => (
          <Select<string | undefined>
            key={i}
            label={`Fighter ${i + 1}`}
            options={[[undefined, 'Any weapon'], ...options]}
            value={weapon}
            onChange={(id) => setPicks({ ...picks, [i]: id })}
          />
        ))}
      </div>
    </Form>
  );
}

export const Staging = ({ desk }: { desk: Desk }) => (
  <div class="console-columns">
    <section>
      <h3>Stage a match</h3>
      <ChosenMatch desk={desk} />
    </section>
    <section>
      <h3>Paste a list of names</h3>
      <PastedNames desk={desk} />
      {desk.report.draw && (
        <>
          <h3>The last draw's winners</h3>
          <DrawWinners winners={desk.report.draw.winners} />
          <a href={`m/${desk.report.draw.match}`}>Its replay</a>
        </>
      )}
    </section>
  </div>
);
