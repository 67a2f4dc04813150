import { EmojiText } from '../../widgets/emoji-text.tsx';
import { ordinal } from '../../widgets/numbers.ts';
import './draw-winners.css';

export const DrawWinners = ({ names }: { names: readonly string[] }) => (
  <ol class="draw-winners" aria-label="Winners">
    {names.map((name, place) => (
      <li key={name}>
        <b>{ordinal(place + 1)}</b>
        <EmojiText text={name} />
      </li>
    ))}
  </ol>
);
