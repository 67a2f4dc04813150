import type { ComponentChildren } from 'preact';
import { Emoji } from '../../widgets/emoji.tsx';
import { Name } from '../../widgets/emoji-text.tsx';
import { coins, ordinal } from '../../widgets/numbers.ts';
import './podium.css';

export const MEDALS = ['🥇', '🥈', '🥉'];

interface PodiumProps {
  title: string;
  /** Best first. */
  places: readonly { name: string; face: string; rank: number; points: number }[];
  /** Goes under it. */
  children?: ComponentChildren;
}

/** It fills the stage. */
export const Podium = ({ title, places, children }: PodiumProps) => (
  <div class="festive podium">
    <h2 class="shout" data-tint="yellow">
      {title}
    </h2>
    <ol aria-label="Podium">
      {places.slice(0, MEDALS.length).map(({ name, face, rank, points }, step) => (
        <li
          key={step}
          data-tint={rank === 1 ? 'yellow' : rank === 2 ? 'white' : 'orange'}
          style={{ '--rank': rank }}
        >
          <span class="podium-face">
            {rank === 1 && <Emoji of="👑" />}
            <Emoji of={face} />
          </span>
          <Name of={name} />
          <span class="podium-step">
            <b>{ordinal(rank)}</b>
            {coins(points)} points
          </span>
        </li>
      ))}
    </ol>
    {children}
  </div>
);
