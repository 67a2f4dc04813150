import { useRef, useState } from 'preact/hooks';
import { tidyName } from '../../../shared/names.ts';
import type { RoomConnection } from '../../net/room-connection.ts';
import { Button } from '../../widgets/button.tsx';
import { withEmoji } from '../../widgets/emoji-text.tsx';
import { useRequest } from '../../widgets/use-request.ts';

export function Rename({ room }: { room: RoomConnection }) {
  const [draft, setDraft] = useState<string>();
  /** The name that was last asked for and answered. The room may have numbered it. */
  const [asked, setAsked] = useState<string>();
  const { send, refusal, forget } = useRequest();
  const button = useRef<HTMLButtonElement>(null);
  const kept = room.guestName.value ?? '';
  const typed = draft ?? kept;

  function rename(event: Event): void {
    event.preventDefault();
    send(button.current, async () => {
      await room.rename(typed);
      setDraft(undefined);
      setAsked(tidyName(typed));
    });
  }

  // A name with no number is not the answer to this request, but one from another tab.
  const numbered = /\d$/.test(kept) ? `That name is taken, so you are ${kept}.` : '';
  const outcome = asked === kept ? 'Name saved.' : numbered;
  return (
    <form onSubmit={rename}>
      <div class="row">
        <input
          type="text"
          class="grows"
          dir="auto"
          aria-label="Your name"
          placeholder="Your name"
          value={typed}
          onInput={(event) => {
            setDraft(event.currentTarget.value);
            setAsked(undefined);
            forget();
          }}
        />
        <Button submits ref={button}>
          Rename
        </Button>
      </div>
      <p role="status" class="emoji-text" data-tone={refusal ? 'loss' : 'gain'}>
        {refusal ?? (asked !== undefined && withEmoji(outcome))}
      </p>
    </form>
  );
}
