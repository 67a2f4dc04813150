import { useState } from 'preact/hooks';
import type { FoundPerson, MemberStatus } from '../../../shared/api/console.ts';
import { isolatedList } from '../../../shared/api/library.ts';
import { fetchJson } from '../../net/api.ts';
import { Chip } from '../../widgets/chip.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { EmojiText, withEmoji } from '../../widgets/emoji-text.tsx';
import { TextField } from '../../widgets/field.tsx';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { Action } from './action.tsx';
import type { Desk } from './desk.ts';
import { Switches } from './switches.tsx';

export function Entrants({ desk }: { desk: Desk }) {
  const { entrants, settings } = desk.report;
  const approve = ({ guest, ...fighter }: (typeof entrants)[number]) =>
    desk.act('PUT', `/entrants/${guest}`, fighter);
  if (entrants.length === 0 && !settings.approveEntrants) return null;
  return (
    <section aria-label="Waiting for approval">
      <h3>Waiting for approval</h3>
      {entrants.length === 0 && <p class="soft">Nobody.</p>}
      {entrants.length > 1 && (
        <Action size="small" tint="green" run={() => Promise.all(entrants.map(approve))}>
          {`Approve all ${entrants.length}`}
        </Action>
      )}
      <ul class="console-list">
        {entrants.map(({ guest, name, face }) => (
          <li key={guest}>
            <Emoji of={face} />
            <EmojiText class="grows" text={name} />
            <Action
              size="small"
              tint="green"
              label={`Approve ${name}`}
              run={() => approve({ guest, name, face })}
            >
              Approve
            </Action>
            <Action
              size="small"
              label={`Turn away ${name}`}
              run={() => desk.act('DELETE', `/entrants/${guest}`)}
            >
              Turn away
            </Action>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Guest({ desk, person }: { desk: Desk; person: FoundPerson }) {
  const { id, name, status, present, fighters } = person;
  const verb = (word: string, to: MemberStatus) => (
    <Action
      size="small"
      label={`${word} ${name}`}
      run={() => desk.act('PUT', `/guests/${id}`, { status: to })}
    >
      {word}
    </Action>
  );
  return (
    <li>
      <span class="grows">
        <EmojiText text={name} />
        {!present && <span class="soft">Not in the room</span>}
        {fighters.length > 0 && (
          <span class="soft">Entered as {withEmoji(isolatedList(fighters))}</span>
        )}
      </span>
      {status === 'muted' && <Chip tint="orange">Muted</Chip>}
      {status === 'banned' && <Chip tint="red">Banned</Chip>}
      {status === undefined && desk.report.settings.newGuestsLocked && verb('Let in', 'welcome')}
      {status === 'muted'
        ? verb('Unmute', 'welcome')
        : status !== 'banned' && verb('Mute', 'muted')}
      {present && (
        <Action
          size="small"
          label={`Kick ${name}`}
          run={() => desk.act('POST', `/guests/${id}/kick`)}
        >
          Kick
        </Action>
      )}
      {status === 'banned' ? verb('Unban', 'welcome') : verb('Ban', 'banned')}
    </li>
  );
}

function Guests({ desk }: { desk: Desk }) {
  const [find, setFind] = useState('');
  const path = `api/host/rooms/${desk.id}/guests?find=${encodeURIComponent(find.toWellFormed())}`;
  // A search reads every member, so it is made again after an order, and not with each report.
  const [orders, setOrders] = useState(0);
  const search = () => fetchJson<{ people: FoundPerson[] }>(path);
  const people = useLoaded(search, [path, find ? orders : desk.report]).value?.people;
  const act: Desk['act'] = <T,>(...order: Parameters<Desk['act']>) =>
    desk.act<T>(...order).finally(() => setOrders((count) => count + 1));
  return (
    <section aria-label="Guests">
      <h3>Guests</h3>
      <TextField label="Find by their name or their fighter’s" value={find} onChange={setFind} />
      {people?.length === 0 && (
        <p class="soft">
          {find
            ? 'No guest or fighter in this room has that name.'
            : 'Viewers appear once they bet, chat or enter.'}
        </p>
      )}
      <ul class="console-list">
        {people?.map((person) => (
          <Guest key={person.id} desk={{ ...desk, act }} person={person} />
        ))}
      </ul>
    </section>
  );
}

function RecentChat({ desk }: { desk: Desk }) {
  const { chat } = desk.report;
  return (
    <section aria-label="Chat">
      <h3>Chat, newest first</h3>
      {chat.length === 0 && <p class="soft">Nobody has spoken.</p>}
      <ul class="console-list">
        {chat.toReversed().map(({ id, guest, name, text }) => (
          <li key={id}>
            <span class="grows">
              <EmojiText class="soft" text={name} /> <EmojiText text={text} />
            </span>
            <Action
              size="small"
              label={`Mute ${name} for this line`}
              run={() => desk.act('PUT', `/guests/${guest}`, { status: 'muted' })}
            >
              Mute
            </Action>
          </li>
        ))}
      </ul>
    </section>
  );
}

export const People = ({ desk }: { desk: Desk }) => (
  <div class="stack">
    <Switches desk={desk} />
    <Entrants desk={desk} />
    <div class="console-columns">
      <Guests desk={desk} />
      <RecentChat desk={desk} />
    </div>
  </div>
);
