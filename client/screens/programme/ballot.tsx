import type { ComponentChildren } from 'preact';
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
import './ballot.css';

interface OptionCardProps {
  /** Spoken before its name. */
  verb: string;
  option: Ballot['options'][number];
  pressed: boolean;
  chosen?: boolean | undefined;
  /** How full its last line is drawn, from 0 to 1. */
  share: number;
  onClick: (button: HTMLButtonElement) => void;
  children: ComponentChildren;
}

export function OptionCard(props: OptionCardProps) {
  const { verb, option, pressed, chosen, share, onClick, children } = props;
  return (
    <button
      {...pressable}
      type="button"
      class="card ballot-option"
      aria-pressed={pressed}
      data-chosen={chosen}
      style={{ '--share': share }}
      onClick={(event) => onClick(event.currentTarget)}
    >
      <span class="spoken">{verb} </span>
      <Emoji of={option.emoji} />
      <bdi class="ballot-name">{option.name}</bdi>
      <span class="ballot-text">
        <RichText text={option.text} />
      </span>
      <span class="ballot-count">{children}</span>
    </button>
  );
}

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
      {options.map((each, option) => {
        const count = votes[option] ?? 0;
        return (
          <OptionCard
            key={option}
            verb="Vote for"
            option={each}
            pressed={option === own}
            chosen={chosen === undefined ? undefined : chosen === option}
            share={count / total}
            onClick={(button) => send(button, () => vote(option))}
          >
            {room.streamChat.value && `!vote ${option + 1}: `}
            {coins(count)} {count === 1 ? 'vote' : 'votes'}
            {option === own && ' ✓'}
          </OptionCard>
        );
      })}
      <p class="ballot-refusal" role="status">
        {refusal && <Chip tint="orange">{refusal}</Chip>}
      </p>
    </div>
  );
}
