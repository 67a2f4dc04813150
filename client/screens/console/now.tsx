import type { Overview } from '../../../shared/api/console.ts';
import { isolatedList } from '../../../shared/api/library.ts';
import type { Phase } from '../../../shared/room/protocol.ts';
import { LinkButton } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { Chip } from '../../widgets/chip.tsx';
import { EmojiText, Name, withEmoji } from '../../widgets/emoji-text.tsx';
import { Action } from './action.tsx';
import type { Desk } from './desk.ts';

const PHASE_WORDS: Record<Phase, string> = {
  vote: 'Choosing',
  betting: 'Between fights',
  locked: 'Bets closed',
  fight: 'Fighting',
  payout: 'Paying out',
  replay: 'Showing a replay',
};

function Sides({ names }: { names: string[] }) {
  const [first = '', second = ''] = names;
  if (names.length !== 2)
    return <>{names.length === 0 ? 'Nothing' : `A field of ${names.length}`}</>;
  return (
    <>
      <EmojiText text={first} /> against <EmojiText text={second} />
    </>
  );
}

function Staged({ desk }: { desk: Desk }) {
  return (
    <ol class="console-list" aria-label="Staged matches">
      {desk.report.stagedMatches.map(({ id, title, names, after }, place) => (
        <li key={id}>
          <span class="grows">
            {title}
            {names.length > 0 && (
              <span class="one-line soft">{withEmoji(isolatedList(names))}</span>
            )}
            {place === 0 && <span class="soft">After {after}</span>}
          </span>
          <Action
            size="small"
            label={`Take off staged match ${place + 1}`}
            run={() => desk.act('DELETE', `/stage/${id}`)}
          >
            Take off
          </Action>
        </li>
      ))}
    </ol>
  );
}

export function NowCard({ desk, room }: { desk: Desk; room: Overview['rooms'][number] }) {
  const { settings, onShow, upNext, stagedMatches, party } = desk.report;
  const { paused } = settings;
  const resting = room.phase === 'betting' && (paused || room.spectators === 0);
  const doing = room.phase ? PHASE_WORDS[room.phase] : 'Out of reach';
  const state = resting ? (paused ? 'Paused' : 'Nobody here') : doing;
  return (
    <Card
      title={<Name of={settings.name} />}
      aside={
        <Chip key={state} tint="white">
          {state}
        </Chip>
      }
      class="console-now"
    >
      <dl>
        <dt class="soft">On show</dt>
        <dd>
          <Sides names={onShow} />
        </dd>
        <dt class="soft">Up next</dt>
        <dd>
          <Sides names={upNext} />
        </dd>
        <dt class="soft">Then</dt>
        <dd>
          {stagedMatches.length > 0 ? <Staged desk={desk} /> : party ? 'The party' : 'The playlist'}
        </dd>
      </dl>
      {paused && !resting && <p class="soft">The room will pause after this round.</p>}
      <div class="row wraps">
        <Action tint={paused ? 'green' : 'yellow'} run={() => desk.configure({ paused: !paused })}>
          {paused ? 'Resume' : 'Pause'}
        </Action>
        <Action
          run={() => desk.act('POST', '/cancel')}
          warning="The match on show and the one up next are called off, with any tournament or prize draw that they are part of. Every bet on them is refunded."
        >
          Cancel and refund
        </Action>
        <LinkButton href={`r/${desk.id}`} newTab>
          Watch
        </LinkButton>
        {room.phase === 'replay' ? (
          <Action run={() => desk.act('DELETE', '/screening')}>Stop the replay</Action>
        ) : (
          <LinkButton href={`replays?room=${desk.id}`} newTab>
            Show a replay
          </LinkButton>
        )}
      </div>
    </Card>
  );
}
