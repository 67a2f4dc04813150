import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RoomConnection } from '../../net/room-connection.ts';
import { Card } from '../../widgets/card.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { EmojiText, Name } from '../../widgets/emoji-text.tsx';
import { coins, gain } from '../../widgets/numbers.ts';
import { useSeasonTable } from '../fighters/season-table.tsx';
import { PartyTable } from '../party/standings.tsx';
import { hasScores, progressOf } from '../party/words.ts';
import { MEDALS } from '../show/podium.tsx';

const ANSWERS_MS = 10_000;

const Line = ({
  mark,
  name,
  children,
}: {
  mark: string;
  name: string;
  children: ComponentChildren;
}) => (
  <li>
    <Emoji of={mark} />
    <Name of={name} />
    <span class="soft">{children}</span>
  </li>
);

/** The holder of the belt, the season's leaders, the last big win and the latest to join. */
export function People({ room }: { room: RoomConnection }) {
  const { standings = [], belt } = useSeasonTable(room).value ?? {};
  const win = room.crowd.bigWin.value;
  const newcomer = room.crowd.newcomer.value;
  if (standings.length === 0 && !belt && !win && !newcomer) return null;
  return (
    <Card title="People" tint="green" class="overlay-people">
      <ul aria-label="People">
        {belt && (
          <Line mark="👑" name={belt.name}>
            champion
          </Line>
        )}
        {standings.slice(0, MEDALS.length).map(({ badge, name, points }, place) => (
          <Line key={badge} mark={MEDALS[place] ?? ''} name={name}>
            {coins(points)}
          </Line>
        ))}
        {win && (
          <Line mark="💰" name={win.name}>
            won {gain(win.coins)}
          </Line>
        )}
        {newcomer && (
          <Line key={newcomer.badge} mark={newcomer.face} name={newcomer.name}>
            joined
          </Line>
        )}
      </ul>
    </Card>
  );
}

export function PartyLeaders({ room, most }: { room: RoomConnection; most: number }) {
  const party = room.party.value;
  if (!party || !hasScores(party) || party.stage === 'pick') return null;
  return (
    <Card title={progressOf(party)} tint="purple" class="overlay-party">
      <PartyTable {...{ party, most }} />
    </Card>
  );
}

/** The commands that do something at this moment. */
function commandsIn(room: RoomConnection): string[] {
  const open = room.marketOn(room.next.value)?.status === 'open' && room.phase.value !== 'locked';
  const betting = room.crowd.betting.value;
  const { ballot } = room;
  return [
    ...('ring' in room.queue.value ? ['!join'] : []),
    ...(betting && open ? ['!bet 1 100'] : []),
    ...(ballot.value && ballot.value.chosen === undefined ? ['!vote 1'] : []),
    ...(betting ? ['!coins'] : []),
    '!rank',
  ];
}

export function StreamChat({ room }: { room: RoomConnection }) {
  const latest = room.crowd.streamAnswers.value;
  const [stale, setStale] = useState<typeof latest>();
  useEffect(() => {
    const timer = setTimeout(() => setStale(latest), ANSWERS_MS);
    return () => clearTimeout(timer);
  }, [latest]);
  const { lines = [], more = 0 } = (latest !== stale && latest) || {};
  return (
    <Card title="Type in chat" tint="orange" class="overlay-chat">
      <ul class="row wraps" aria-label="Commands">
        {commandsIn(room).map((command) => (
          <li key={command}>{command}</li>
        ))}
      </ul>
      <ul class="soft" aria-label="Answers">
        {lines.map((line, i) => (
          <li key={i}>
            <EmojiText text={line} />
          </li>
        ))}
        {more > 0 && <li>and {coins(more)} more</li>}
      </ul>
    </Card>
  );
}
