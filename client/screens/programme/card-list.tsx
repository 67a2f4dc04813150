import './card-list.css';
import type { Question } from '../../../shared/modes/series-board.ts';
import { Emoji } from '../../widgets/emoji.tsx';
import { RichText } from '../../widgets/rich-text.tsx';

/** A crowd run's cards, a line each. */
export const CardList = ({ cards }: { cards: Question['options'] }) => (
  <ul class="card-list" tabIndex={0} aria-label="Cards">
    {cards.map(({ name, emoji, text }, i) => (
      <li key={i}>
        <Emoji of={emoji} />
        <p>
          <bdi>{name}</bdi>{' '}
          <span class="soft">
            <RichText text={text} />
          </span>
        </p>
      </li>
    ))}
  </ul>
);
