import { useState } from 'preact/hooks';
import type { Ratings } from '../../../shared/api/ratings.ts';
import { ABOUT } from '../../../shared/modes/about.ts';
import type { PlaylistEntry } from '../../../shared/room/playlist.ts';
import { SIDE_COLOURS } from '../../../shared/track/colours.ts';
import { fetchJson } from '../../net/api.ts';
import { LinkButton } from '../../widgets/button.tsx';
import { Select, TextField } from '../../widgets/field.tsx';
import { Toggle } from '../../widgets/toggle.tsx';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { DrawWinners } from '../show/draw-winners.tsx';
import { Action, Form } from './action.tsx';
import type { Desk } from './desk.ts';
import { EntryFields } from './entry-fields.tsx';
import { PastedNames } from './pasted-names.tsx';
import { useStaging, type Chosen } from './use-staging.ts';

/** A larger field gets the rest of its weapons from the house. */
const MOST_PICKS = 8;
const COLOURS: [string | undefined, string][] = [
  [undefined, 'Usual'],
  ...SIDE_COLOURS.map((colour): [string, string] => [
    colour,
    colour.charAt(0).toUpperCase() + colour.slice(1),
  ]),
];

function ChosenMatch({ desk }: { desk: Desk }) {
  const [entry, setEntry] = useState<PlaylistEntry>({ mode: 'duel' });
  const [picks, setPicks] = useState<Record<number, Chosen>>({});
  const [dressing, setDressing] = useState(false);
  const { stage, whenItPlays } = useStaging(desk);
  const weapons = useLoaded(() => fetchJson<Ratings>('api/ratings')).value?.weapons ?? [];
  const options = weapons
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map(({ id, name }) => [id, name] as const);
  const size = ('fighters' in entry && entry.fighters) || ABOUT[entry.mode].fighters.usual;
  const { inTeams } = ABOUT[entry.mode];
  const cast = Array.from(
    { length: entry.mode === 'race' || 'belt' in entry ? 0 : Math.min(size, MOST_PICKS) },
    (_, i): Chosen => {
      const { weapon, name, face, colour } = picks[i] ?? {};
      if (!dressing) return { weapon };
      return {
        weapon,
        name: name?.trim() || undefined,
        face: face?.trim() || undefined,
        colour: inTeams ? undefined : colour,
      };
    },
  );
  const change = (i: number, fields: Chosen) =>
    setPicks({ ...picks, [i]: { ...picks[i], ...fields } });

  async function stageIt(): Promise<string> {
    // With nothing picked, the places go to viewers in the queue as they usually would.
    const picked = cast.some((each) => Object.values(each).some(Boolean));
    const sized = ABOUT[entry.mode].headToHead || !picked ? entry : { ...entry, fighters: size };
    await stage(sized, picked ? cast : []);
    return 'Staged.';
  }

  return (
    <Form verb="Stage it" run={stageIt} afterwards={whenItPlays}>
      <EntryFields entry={entry} onChange={setEntry} />
      {cast.length > 0 && (
        <Toggle label="Name and dress the fighters" value={dressing} onChange={setDressing} />
      )}
      <div class={dressing ? 'stack' : 'fields'}>
        {cast.map(({ weapon }, i) => {
          const arm = (
            <Select<string | undefined>
              key={i}
              label={`Fighter ${i + 1}`}
              options={[[undefined, 'Any weapon'], ...options]}
              value={weapon}
              onChange={(id) => change(i, { weapon: id })}
            />
          );
          if (!dressing) return arm;
          const { name = '', face = '', colour } = picks[i] ?? {};
          return (
            <div key={i} class="fields" role="group" aria-label={`Fighter ${i + 1}`}>
              {arm}
              <TextField
                label="Name"
                value={name}
                onChange={(typed) => change(i, { name: typed })}
              />
              <TextField
                label="Face"
                placeholder="🐱 or cat.png"
                value={face}
                onChange={(typed) => change(i, { face: typed })}
              />
              {!inTeams && (
                <Select
                  label="Colour"
                  options={COLOURS}
                  value={colour}
                  onChange={(chosen) => change(i, { colour: chosen })}
                />
              )}
            </div>
          );
        })}
      </div>
      {dressing && cast.length > 0 && (
        <p class="soft">
          A face is an emoji, or the name of a PNG or WebP file in the packs folder.
        </p>
      )}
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
          <div class="row wraps">
            <LinkButton size="small" href={`m/${desk.report.draw.match}`}>
              Its replay
            </LinkButton>
            <Action size="small" run={() => desk.act('DELETE', '/draw')}>
              Take them down
            </Action>
          </div>
        </>
      )}
    </section>
  </div>
);
