import { isolatedList } from '../../../shared/api/library.ts';
import { counted } from '../../../shared/counted.ts';
import type { PartyBoard } from '../../../shared/modes/party/board.ts';
import type { PickOffer } from '../../../shared/room/taking-part.ts';
import { playSound } from '../../audio/sound.ts';
import type { RoomConnection } from '../../net/room-connection.ts';
import { isOwn } from '../../show/own-badge.ts';
import { Button } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { Chip } from '../../widgets/chip.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { Name, withEmoji } from '../../widgets/emoji-text.tsx';
import { useRequest } from '../../widgets/use-request.ts';
import { OptionCard } from '../programme/ballot.tsx';
import { entering } from '../programme/entry-form.tsx';
import { Podium } from '../show/podium.tsx';
import { PartyTable } from './standings.tsx';
import { hasScores, progressOf } from './words.ts';
import './party.css';

/** In a larger lobby there is room only for faces. */
const MOST_NAMED = 64;
const FEWEST_COLUMNS = 4;
const ROWS_ON_STAGE = 8;

interface StageProps {
  room: RoomConnection;
  party: PartyBoard;
  /** On a projector or a stream, where there is nothing to press. */
  watchOnly?: boolean | undefined;
}

function Lobby({ room, watchOnly }: StageProps) {
  const here = room.lobby.value;
  const columns = Math.max(FEWEST_COLUMNS, Math.ceil(Math.sqrt(1.4 * here.length)));
  return (
    <div class="festive lobby">
      <h2 class="shout" data-tint="yellow" aria-live="polite">
        {here.length === 0 ? 'Who is in?' : counted(here.length, 'player')}
      </h2>
      <ul aria-label="Players" style={{ '--columns': columns, '--players': here.length }}>
        {here.map(({ badge, name, face }) => (
          <li key={badge} data-own={isOwn({ badge })}>
            <Emoji of={face} />
            {here.length > MOST_NAMED ? <span class="spoken">{name}</span> : <Name of={name} />}
          </li>
        ))}
      </ul>
      {!watchOnly && room.entry.value?.line !== 'ring' && (
        <Button tint="green" size="large" onClick={() => (entering.value = true)}>
          Count me in
        </Button>
      )}
    </div>
  );
}

function Picks({ room, offer }: { room: RoomConnection; offer: PickOffer }) {
  const { send, refusal } = useRequest();
  const pick = (option: number) => room.pick(offer.round, option).then(() => playSound('bet'));
  return (
    <div class="ballot picks" role="group" aria-label="Your pick">
      {offer.options.map((option, i) => (
        <OptionCard
          key={i}
          verb="Pick"
          option={option}
          pressed={offer.picked === i}
          share={Number(offer.picked === i)}
          onClick={(button) => send(button, () => pick(i))}
        >
          {offer.picked === i ? 'Yours ✓' : 'Pick'}
        </OptionCard>
      ))}
      <p class="ballot-refusal" role="status">
        {refusal && <Chip tint="orange">{refusal}</Chip>}
      </p>
    </div>
  );
}

function Finish({ party: { standings, awards } }: StageProps) {
  const namesOf = (badges: string[]) =>
    isolatedList(standings.flatMap(({ badge, name }) => (badges.includes(badge) ? name : [])));
  return (
    <Podium title="Champion" places={standings.map((each) => ({ ...each, points: each.total }))}>
      <ul class="podium-notes" aria-label="Awards">
        {awards.map(({ title, emoji, feat, badges }) => (
          <li key={title}>
            <b>{withEmoji(`${emoji} ${title}`)}</b>
            <Name of={namesOf(badges)} />
            <span>{feat}</span>
          </li>
        ))}
      </ul>
    </Podium>
  );
}

/** What has the stage while a party has no match. */
export function PartyStage(props: StageProps) {
  const { room, party, watchOnly } = props;
  const offer = room.offer.value;
  if (party.stage === 'lobby') return <Lobby {...props} />;
  if (party.stage === 'podium') return <Finish {...props} />;
  if (party.stage === 'pick' && !watchOnly && offer?.round === party.rounds.length)
    return <Picks {...{ room, offer }} />;
  if (!hasScores(party)) return null;
  return (
    <Card title={progressOf(party)} tint="purple" class="party-board">
      <PartyTable party={party} most={ROWS_ON_STAGE} />
    </Card>
  );
}
