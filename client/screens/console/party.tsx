import { useState } from 'preact/hooks';
import type { Overview } from '../../../shared/api/console.ts';
import { counted } from '../../../shared/counted.ts';
import {
  type PartyBoard,
  type PartyLength,
  USUAL_MINUTES,
} from '../../../shared/modes/party/board.ts';
import {
  PARTY_PRESETS,
  type PartyPreset,
  type RoomSettings,
} from '../../../shared/room/settings.ts';
import { LinkButton } from '../../widgets/button.tsx';
import { Choice } from '../../widgets/choice.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { EmojiText } from '../../widgets/emoji-text.tsx';
import { Select } from '../../widgets/field.tsx';
import { useRequest } from '../../widgets/use-request.ts';
import { PARTY_RULES } from '../party/party-card.tsx';
import { PartyTable, SaveStandings } from '../party/standings.tsx';
import { lengthInWords, progressOf } from '../party/words.ts';
import { Action } from './action.tsx';
import type { Desk } from './desk.ts';
import { NetworkSwitch } from './network.tsx';
import { Entrants } from './people.tsx';

const LENGTHS: PartyLength[] = [
  ...[10, 20, 30, 45, 60].map((minutes) => ({ minutes })),
  ...[3, 5, 8].map((rounds) => ({ rounds })),
];
const PRESETS = [
  { value: 'friends', content: 'Friends' },
  { value: 'classroom', content: 'A classroom' },
] as const;
const ROWS_SHOWN = 10;
const STANDINGS_GO = 'This party’s standings are gone after that, unless you have saved them.';

interface Plan {
  length: PartyLength;
  preset?: PartyPreset | undefined;
}

const presetOf = (settings: RoomSettings): PartyPreset | undefined =>
  PRESETS.find(({ value }) =>
    Object.entries(PARTY_PRESETS[value]).every(
      ([key, on]) => settings[key as keyof RoomSettings] === on,
    ),
  )?.value;

function PlanFields({
  desk,
  plan,
  onChange,
}: {
  desk: Desk;
  plan: Plan;
  onChange: (plan: Plan) => void;
}) {
  const lengths = new Map(
    [...LENGTHS, plan.length].map((length) => [lengthInWords(length), length]),
  );
  return (
    <>
      <Select
        label="Length"
        options={[...lengths.keys()].map((words) => [words, words] as const)}
        value={lengthInWords(plan.length)}
        onChange={(words) => onChange({ ...plan, length: lengths.get(words) ?? plan.length })}
      />
      <Choice
        label="Who is playing?"
        options={PRESETS}
        value={plan.preset ?? presetOf(desk.settings)}
        onChange={(preset) => onChange({ ...plan, preset })}
      />
      <p class="soft">
        Friends bet and chat. A classroom does neither, and you approve each name. The room keeps
        these settings afterwards.
      </p>
    </>
  );
}

const openLobby = (desk: Desk, { length, preset }: Plan) =>
  desk.act('POST', '/party', { ...length, preset });

function NoParty({ desk }: { desk: Desk }) {
  const [plan, setPlan] = useState<Plan>({ length: { minutes: USUAL_MINUTES } });
  return (
    <section>
      <p>A game for 2 to 256 people on their phones. {PARTY_RULES}</p>
      <PlanFields {...{ desk, plan }} onChange={setPlan} />
      <Action tint="green" run={() => openLobby(desk, plan)}>
        Open the lobby
      </Action>
      <p class="soft">
        The match on show and the one up next are called off, and their bets refunded.
      </p>
    </section>
  );
}

function Lobby({ desk, party, overview, onChange }: PartyProps & { party: PartyBoard }) {
  const { send, refusal } = useRequest();
  const { lobby } = desk.report;
  return (
    <div class="console-columns">
      <section>
        <h3>{counted(lobby.length, 'player')} in the lobby</h3>
        {overview.network === 'closed' && <NetworkSwitch {...{ overview, onChange }} />}
        <Action tint="green" run={() => desk.act('POST', '/party/start')}>
          Start
        </Action>
        <Entrants desk={desk} />
        <ul class="row wraps" aria-label="Players">
          {lobby.map(({ badge, face, name }) => (
            <li key={badge}>
              <Emoji of={face} /> <EmojiText text={name} />
            </li>
          ))}
        </ul>
      </section>
      <section>
        <PlanFields
          desk={desk}
          plan={party}
          onChange={(plan) => send(null, () => openLobby(desk, plan))}
        />
        {refusal && (
          <p role="alert" data-tone="loss">
            {refusal}
          </p>
        )}
      </section>
    </div>
  );
}

interface PartyProps {
  desk: Desk;
  overview: Overview;
  onChange: () => void;
}

export function PartyDesk(props: PartyProps) {
  const { desk } = props;
  const { party } = desk.report;
  if (!party) return <NoParty desk={desk} />;
  const { stage } = party;
  const end = () => desk.act('DELETE', '/party');
  const latest = async () => {
    // These are final, so they can be saved with the server out of reach.
    if (stage === 'podium') return party;
    const now = (await desk.fetchReport()).party;
    // If it has been ended elsewhere, what is on this page is all that is left of it.
    return now && now.stage !== 'lobby' ? now : party;
  };
  return (
    <div class="stack">
      {stage === 'lobby' ? (
        <Lobby {...props} party={party} />
      ) : (
        <section>
          <h3>{progressOf(party)}</h3>
          <Entrants desk={desk} />
          <PartyTable party={party} most={ROWS_SHOWN} />
        </section>
      )}
      <div class="row wraps">
        <LinkButton size="small" href={`r/${desk.id}?screen=host`} newTab>
          Open the projector’s view
        </LinkButton>
        {stage !== 'lobby' && <SaveStandings latest={latest} />}
        {stage === 'podium' && (
          <Action
            size="small"
            tint="green"
            run={() => openLobby(desk, party)}
            warning={STANDINGS_GO}
          >
            Play again
          </Action>
        )}
        <Action size="small" run={end} warning={stage === 'lobby' ? undefined : STANDINGS_GO}>
          End the party
        </Action>
      </div>
    </div>
  );
}
