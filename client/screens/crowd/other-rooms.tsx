import { MAIN_ROOM, type RoomList } from '../../../shared/room/protocol.ts';
import type { RoomConnection } from '../../net/room-connection.ts';
import { LinkButton } from '../../widgets/button.tsx';
import { EmojiText, Name } from '../../widgets/emoji-text.tsx';
import { coins } from '../../widgets/numbers.ts';
import { usePolled } from '../../widgets/use-polled.ts';
import './other-rooms.css';

const MOST_SHOWN = 24;
/** Seldom, since every viewer asks. */
const REFRESH_MS = 180_000;

/** The other listed rooms, busiest first. */
export function OtherRooms({ room }: { room: RoomConnection }) {
  const { value } = usePolled<RoomList>('api/rooms', REFRESH_MS);
  const others = (value?.rooms ?? [])
    .filter(({ id }) => id !== room.id)
    .sort((a, b) => b.spectators - a.spectators)
    .slice(0, MOST_SHOWN);
  if (others.length === 0) return null;
  return (
    <nav class="other-rooms" aria-label="Other rooms">
      <span class="soft">
        You are in <EmojiText text={room.name.value ?? ''} />. Also open:
      </span>
      {others.map(({ id, name, spectators }) => (
        <LinkButton key={id} size="small" href={id === MAIN_ROOM ? './' : `r/${id}`}>
          <Name of={name} />
          {spectators > 0 && <span>· {coins(spectators)} watching</span>}
        </LinkButton>
      ))}
    </nav>
  );
}
