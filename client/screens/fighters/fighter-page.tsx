import type { FighterPage as Fighter } from '../../../shared/api/fighters.ts';
import { counted } from '../../../shared/counted.ts';
import { aboutMode } from '../../../shared/modes/about.ts';
import { fetchJson } from '../../net/api.ts';
import { LinkButton } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { Chip } from '../../widgets/chip.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { EmojiText, Name } from '../../widgets/emoji-text.tsx';
import { coins, ordinal } from '../../widgets/numbers.ts';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { DeadEnd } from '../shell/dead-end.tsx';
import { Shell } from '../shell/shell.tsx';
import { FighterLink } from './season-table.tsx';

function honoursOf({ belt, seasons, titles }: Fighter): [emoji: string, words: string][] {
  const won = (emoji: string, count: number | undefined, thing: string): [string, string][] =>
    count ? [[emoji, `${counted(count, thing)} won`]] : [];
  return [
    ...(belt
      ? [['👑', `Holds the belt: ${counted(belt.defences, 'defence')}`] as [string, string]]
      : []),
    ...seasons.map((season): [string, string] => ['🥇', `Champion of season ${season}`]),
    ...won('🎉', titles.party, 'party game'),
    ...won('🏆', titles.tournament, 'tournament'),
    ...won('🥊', titles.belt, 'belt fight'),
  ];
}

function Record({ fighter }: { fighter: Fighter }) {
  const { name, face, weapon, fights, wins, standing, room } = fighter;
  const figures = [
    ['Matches', coins(fights)],
    ['Won', coins(wins)],
    ['Season points', coins(standing?.points ?? 0)],
    ['Season rank', standing ? ordinal(standing.rank) : '–'],
  ];
  return (
    <Card title={<EmojiText text={name} />} class="fighter-record">
      <p class="fighter-portrait">
        <Emoji of={face} />
        {weapon && <Emoji of={weapon.emoji} />}
      </p>
      {weapon && <p class="soft">Last fought with the {weapon.name}</p>}
      <dl>
        {figures.map(([what, figure]) => (
          <div key={what}>
            <dt class="soft">{what}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <ul class="row wraps" aria-label="Titles">
        {honoursOf(fighter).map(([emoji, words]) => (
          <li key={words}>
            <Chip tint="yellow">
              <Emoji of={emoji} />
              {words}
            </Chip>
          </li>
        ))}
      </ul>
      <LinkButton tint="green" href={`r/${room.id}`}>
        Watch in <Name of={room.name} />
      </LinkButton>
    </Card>
  );
}

export function FighterPage({ id }: { id: string }) {
  const { value: fighter, problem } = useLoaded(() => fetchJson<Fighter>(`api/fighters/${id}`));
  if (!fighter) return problem ? <DeadEnd title="No such fighter" reason={problem} /> : null;
  const { rivals, best, room } = fighter;
  return (
    <Shell title={fighter.name} class="fighter-page">
      <Record fighter={fighter} />
      <div class="stack">
        <Card title="Best results" tint="blue">
          {best.length === 0 && <p class="soft">Its replays have expired.</p>}
          <ol class="stack">
            {best.map(({ match, mode, place, sides }) => (
              <li key={match} class="row">
                <span class="grows">
                  {aboutMode(mode).title}: {ordinal(place)} of {sides}
                </span>
                <LinkButton size="small" href={`m/${match}`}>
                  Replay
                </LinkButton>
              </li>
            ))}
          </ol>
        </Card>
        <Card title="Rivals" tint="red">
          <ol class="stack rivals">
            {rivals.map((rival) => (
              <li key={rival.badge} class="row">
                <FighterLink room={room.id} fighter={rival} />
                <span>
                  {rival.wins} won, {rival.losses} lost
                </span>
              </li>
            ))}
          </ol>
          <p class="soft">
            {rivals.length === 0 && 'None yet. '}A match counts here when two viewers’ fighters come
            first and second.
          </p>
        </Card>
      </div>
    </Shell>
  );
}
