import type { CodexEntry, PieceRecord } from '../../../shared/api/codex.ts';
import { Chip } from '../../widgets/chip.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { pressable } from '../../widgets/feedback.ts';
import { percent } from '../../widgets/numbers.ts';
import { RichText } from '../../widgets/rich-text.tsx';
import { ExactRules } from './exact-rules.tsx';

function inWords({ wins, losses, draws }: PieceRecord): string {
  const duels = wins + losses + draws;
  if (duels === 0) return 'No duels here yet';
  const drawn = draws > 0 ? `, ${draws} drawn` : '';
  return `${wins} won, ${losses} lost${drawn} (${percent(wins / duels)})`;
}

interface EntryProps {
  entry: CodexEntry;
  /** An arena or a course has no record. */
  fights: boolean;
  shown: boolean;
  rulesOpen: boolean;
  onShow: () => void;
}

export function Entry({ entry, fights, shown, rulesOpen, onShow }: EntryProps) {
  const { name, emoji, text, rules, record, fromPack } = entry;
  return (
    <li {...pressable} class="card entry" data-shown={shown}>
      <span class="entry-art">
        <Emoji of={emoji} lazy />
      </span>
      <h3>
        <button
          type="button"
          class="one-line"
          aria-label={`Watch ${name}`}
          aria-pressed={shown}
          onClick={onShow}
        >
          <bdi>{name}</bdi>
        </button>
        {fromPack && <Chip tint="purple">Pack</Chip>}
      </h3>
      {fights && <p class="soft entry-record">{inWords(record)}</p>}
      <p key={text} class="entry-text" translate>
        <RichText text={text} />
      </p>
      <ExactRules rules={rules} open={rulesOpen} />
    </li>
  );
}
