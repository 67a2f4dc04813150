import './connection.css';
import type { RoomConnection } from '../../net/room-connection.ts';
import { Chip } from '../../widgets/chip.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { coins } from '../../widgets/numbers.ts';

export function ConnectionChip({ room }: { room: RoomConnection }) {
  const live = room.status.value === 'live';
  return (
    <Chip>
      <span class="connection-lamp" data-tint={live ? 'green' : 'orange'} />
      {live ? `Live · ${coins(room.viewers.value)} watching` : 'Offline'}
    </Chip>
  );
}

/** Over the stage, for as long as nothing on it can be trusted to be live. */
export function ConnectionNotice({ room }: { room: RoomConnection }) {
  const status = room.status.value;
  return (
    <p class="connection-notice" role="status">
      {status !== 'live' && (
        <Chip tint="orange">
          <Emoji of="🔌" />
          {status === 'connecting' ? 'Connecting…' : 'Connection lost. Reconnecting…'}
        </Chip>
      )}
    </p>
  );
}
