import type { DrawWinner } from '../../../shared/modes/series-board.ts';
import { Chip } from '../../widgets/chip.tsx';
import { EmojiText } from '../../widgets/emoji-text.tsx';
import { ordinal } from '../../widgets/numbers.ts';
import './draw-winners.css';

export const DrawWinners = ({ winners }: { winners: readonly DrawWinner[] }) => (
  <ol class="draw-winners" aria-label="Winners" tabIndex={0}>
    {winners.map(({ name }, place) => (
      <li key={place}>
        <Chip tint="yellow">{ordinal(place + 1)}</Chip>
        <EmojiText text={name} />
      </li>
    ))}
  </ol>
);
