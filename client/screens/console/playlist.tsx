import { useState } from 'preact/hooks';
import { DEFAULT_PLAYLIST } from '../../../shared/room/default-playlist.ts';
import type { PlaylistEntry } from '../../../shared/room/playlist.ts';
import { Action, Form } from './action.tsx';
import type { Desk } from './desk.ts';
import { describeEntry, EntryFields } from './entry-fields.tsx';

/** Every change is saved as it is made. */
export function PlaylistEditor({ desk }: { desk: Desk }) {
  const { playlist } = desk.settings;
  const [entry, setEntry] = useState<PlaylistEntry>({ mode: 'duel' });

  const save = (next: PlaylistEntry[]) => desk.configure({ playlist: next });
  const raised = (i: number, each: PlaylistEntry) =>
    playlist.toSpliced(i, 1).toSpliced(i - 1, 0, each);

  return (
    <div class="console-columns">
      <section>
        <h3>{playlist.length} in order, round and round</h3>
        <ol class="console-list" aria-label="Playlist">
          {playlist.map((each, i) => (
            <li key={i}>
              <span class="soft">{i + 1}</span>
              <span class="grows">{describeEntry(each)}</span>
              {i > 0 && (
                <Action
                  size="small"
                  label={`Move entry ${i + 1} up`}
                  run={() => save(raised(i, each))}
                >
                  Up
                </Action>
              )}
              {playlist.length > 1 && (
                <Action
                  size="small"
                  label={`Remove entry ${i + 1}`}
                  run={() => save(playlist.toSpliced(i, 1))}
                >
                  Remove
                </Action>
              )}
            </li>
          ))}
        </ol>
      </section>
      <div class="stack">
        <section>
          <h3>Add a match</h3>
          <Form verb="Add" run={() => save([...playlist, entry]).then(() => 'Added at the end.')}>
            <EntryFields entry={entry} onChange={setEntry} />
          </Form>
        </section>
        <section>
          <h3>Start over</h3>
          <div class="row wraps">
            <Action
              run={() => save([entry])}
              warning={`The whole playlist becomes: ${describeEntry(entry)}.`}
            >
              Play only that match
            </Action>
            <Action
              run={() => save(DEFAULT_PLAYLIST)}
              warning="The playlist becomes a mix of every mode."
            >
              Use the usual mix
            </Action>
          </div>
        </section>
      </div>
    </div>
  );
}
