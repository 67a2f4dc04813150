import { Chip } from '../../widgets/chip.tsx';
import { EmojiText } from '../../widgets/emoji-text.tsx';
import { ordinal } from '../../widgets/numbers.ts';
import './draw-winners.css';

export const DrawWinners = ({ names }: { names: readonly string[] }) => (
  <ol class="draw-winners" aria-label="Winners" tabIndex={0}>
    {names.map((name, place) => (
      <li key={name}>
        <Chip tint="yellow">{ordinal(place + 1)}</Chip>
        <EmojiText text={name} />
      </li>
    ))}
  </ol>
);
