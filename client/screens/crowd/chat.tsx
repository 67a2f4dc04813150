import './chat.css';
import { useRef } from 'preact/hooks';
import { type ChatLine, MAX_CHAT_LENGTH, REACTIONS } from '../../../shared/room/crowd.ts';
import type { RoomConnection } from '../../net/room-connection.ts';
import { Button } from '../../widgets/button.tsx';
import { repeatable } from '../../widgets/double-press.ts';
import { EmojiText, withEmoji } from '../../widgets/emoji-text.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { pressable } from '../../widgets/feedback.ts';
import { useRequest } from '../../widgets/use-request.ts';

const NAME_TINTS = ['yellow', 'orange', 'red', 'blue', 'green', 'purple'];
const REACTION_NAMES = ['Applaud', 'Laugh', 'Gasp', 'Fire', 'Cry', 'Money'];

/** By the guest and not the name, so that it lasts through a rename. */
const tintOf = (guest: string) => NAME_TINTS[parseInt(guest.slice(0, 8), 36) % NAME_TINTS.length];

const Line = ({ line }: { line: ChatLine }) => (
  <p>
    <bdi class="chat-name" data-tint={tintOf(line.guest)}>
      {withEmoji(line.name)}
    </bdi>{' '}
    <EmojiText text={line.text} />
  </p>
);

export function Chat({ room }: { room: RoomConnection }) {
  const { draft } = room.crowd;
  const { send, refusal, forget } = useRequest();
  const button = useRef<HTMLButtonElement>(null);
  const lines = room.crowd.chat.value;
  const { chat = true, slowSeconds = 0 } = room.crowd.rules.value ?? {};
  if (!chat) return <p class="chat-empty soft">The host has turned chat off.</p>;

  function say(event: Event): void {
    event.preventDefault();
    if (draft.value.trim() !== '') send(button.current, () => room.sendDraft());
  }

  return (
    <div class="chat">
      <div class="chat-log" role="log" aria-label="Chat" tabIndex={0}>
        <div>
          {lines.map((line) => (
            <Line key={line.id} line={line} />
          ))}
        </div>
        {lines.length === 0 && <p class="chat-empty soft">It is quiet. Say hello!</p>}
      </div>
      <p role="status" data-tone="loss">
        {refusal}
      </p>
      <div class="chat-reactions" role="group" aria-label="React" {...repeatable}>
        {REACTIONS.map((emoji, i) => (
          <button
            {...pressable}
            key={emoji}
            type="button"
            onClick={(event) => send(event.currentTarget, () => room.react(i))}
          >
            <Emoji of={emoji} label={REACTION_NAMES[i]} />
          </button>
        ))}
      </div>
      <form class="row" onSubmit={say}>
        <input
          type="text"
          class="grows"
          dir="auto"
          autocomplete="off"
          enterKeyHint="send"
          aria-label="Your message"
          placeholder={
            slowSeconds > 0 ? `Slow mode: a line every ${slowSeconds} s` : 'Say something'
          }
          maxLength={MAX_CHAT_LENGTH}
          value={draft.value}
          onInput={(event) => {
            draft.value = event.currentTarget.value;
            forget();
          }}
        />
        <Button submits ref={button}>
          Send
        </Button>
      </form>
    </div>
  );
}
