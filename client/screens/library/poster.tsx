import type { Ref } from 'preact';
import { matchTitle, modeTitle } from '../../../shared/api/library.ts';
import type { Side } from '../../../shared/content/side.ts';
import type { MatchSummary } from '../../../shared/room/protocol.ts';
import { sideStyle } from '../../juice/sides.ts';
import { Emoji } from '../../widgets/emoji.tsx';
import { withEmoji } from '../../widgets/emoji-text.tsx';
import { pressable } from '../../widgets/feedback.ts';
import { clock } from '../../widgets/numbers.ts';
import { Face } from '../show/face.tsx';
import { Highlights, When } from '../show/match-facts.tsx';
import './poster.css';

const MOST_TEAM_FACES = 3;
const MOST_FIELD_FACES = 12;

function Corner({ side: { fighters, colour }, index }: { side: Side; index: number }) {
  const weapon = fighters.length === 1 && fighters[0]?.weapon;
  return (
    <span
      class="poster-corner"
      data-crowded={fighters.length >= MOST_TEAM_FACES}
      data-tint={sideStyle(index, colour).tint}
    >
      {fighters.slice(0, MOST_TEAM_FACES).map(({ look }, i) => (
        <Face key={i} look={look} side={index} />
      ))}
      {weapon && <Emoji of={weapon.emoji} />}
    </span>
  );
}

function Faces({ lineup }: { lineup: Side[] }) {
  if (lineup.length === 2) {
    return (
      <div class="poster-faces" aria-hidden>
        {lineup.map((side, index) => (
          <Corner key={index} side={side} index={index} />
        ))}
        <b>VS</b>
      </div>
    );
  }
  const faces = lineup.flatMap(({ fighters }, side) =>
    fighters.map(({ look }) => ({ look, side })),
  );
  return (
    <div class="poster-faces poster-field" aria-hidden>
      {faces.slice(0, MOST_FIELD_FACES).map((face, i) => (
        <Face key={i} {...face} />
      ))}
    </div>
  );
}

interface PosterProps {
  match: MatchSummary;
  link: Ref<HTMLAnchorElement>;
  onOpen: (poster: HTMLElement) => void;
}

/** A match in the library. It keeps the result for the replay to tell. */
export function Poster({ match, link, onOpen }: PosterProps) {
  const { id, mode, lineup, seconds, finishedAt, highlights, drama } = match;
  return (
    <a
      {...pressable}
      class="card poster"
      href={`m/${id}`}
      ref={link}
      onClick={(event) => onOpen(event.currentTarget)}
    >
      <Faces lineup={lineup} />
      <h2 class="one-line">{withEmoji(matchTitle(mode, lineup))}</h2>
      <p class="soft">
        {modeTitle(mode)} · {clock(seconds)}
        {Boolean(drama) && ` · Drama ${Math.round(drama ?? 0)}`}
      </p>
      <p class="soft">
        <When time={finishedAt} />
      </p>
      <p class="poster-highlights">
        <Highlights of={highlights} />
      </p>
    </a>
  );
}
