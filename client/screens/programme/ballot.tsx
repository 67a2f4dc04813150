import './ballot.css';
import { useState } from 'preact/hooks';
import { sum } from '../../../shared/betting/pool.ts';
import type { Ballot } from '../../../shared/room/taking-part.ts';
import { playSound } from '../../audio/sound.ts';
import type { RoomConnection } from '../../net/room-connection.ts';
import { Chip } from '../../widgets/chip.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { pressable } from '../../widgets/feedback.ts';
import { coins } from '../../widgets/numbers.ts';
import { RichText } from '../../widgets/rich-text.tsx';
import { useRequest } from '../../widgets/use-request.ts';

/** The room's vote, over the stage. Key it by the ballot's id. */
export function BallotPaper({ room, ballot }: { room: RoomConnection; ballot: Ballot }) {
  const [own, setOwn] = useState<number>();
  const { send, refusal } = useRequest();
  const { options, votes, chosen } = ballot;
  const total = Math.max(1, sum(votes));

  async function vote(option: number): Promise<void> {
    await room.vote(ballot.id, option);
    setOwn(option);
    playSound('bet');
  }

  return (
    <div class="ballot" role="group" aria-label={ballot.title}>
      {options.map(({ name, emoji, text }, option) => {
        const count = votes[option] ?? 0;
        return (
          <button
            {...pressable}
            key={option}
            type="button"
            class="card ballot-option"
            aria-pressed={option === own}
            data-chosen={chosen === undefined ? undefined : chosen === option}
            style={{ '--share': count / total }}
            onClick={(event) => send(event.currentTarget, () => vote(option))}
          >
            <span class="spoken">Vote for </span>
            <Emoji of={emoji} />
            <bdi class="ballot-name">{name}</bdi>
            <span class="ballot-text">
              <RichText text={text} />
            </span>
            <span class="ballot-count">
              {coins(count)} {count === 1 ? 'vote' : 'votes'}
              {option === own && ' ✓'}
            </span>
          </button>
        );
      })}
      <p class="ballot-refusal" role="status">
        {refusal && <Chip tint="orange">{refusal}</Chip>}
      </p>
    </div>
  );
}
