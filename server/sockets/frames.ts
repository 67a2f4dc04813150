import { getMessageBytes, Protocol } from '@colyseus/core';
import { Channel } from '../../shared/room/protocol.ts';
import type { Message } from '../rooms/feed.ts';

const FINAL_BINARY_FRAME = 0x82;
const LENGTH_IN_2_BYTES = 126;
const LENGTH_IN_8_BYTES = 127;

/**
 * Messages as they go on the wire, WebSocket headers and all (RFC 6455, section 5.2). A server's
 * frames are not masked, so the same bytes serve every viewer.
 */
export function frame(messages: readonly Message[]): Buffer {
  return Buffer.concat(
    messages.flatMap((message) => {
      const payload =
        message instanceof Uint8Array
          ? getMessageBytes.raw(Protocol.ROOM_DATA_BYTES, Channel.batch, undefined, message)
          : getMessageBytes.raw(Protocol.ROOM_DATA, Channel.notice, message);
      return [headerFor(payload.length), payload];
    }),
  );
}

function headerFor(length: number): Buffer {
  if (length < LENGTH_IN_2_BYTES) return Buffer.of(FINAL_BINARY_FRAME, length);
  const short = length <= 0xffff;
  const header = Buffer.alloc(short ? 4 : 10);
  header.set([FINAL_BINARY_FRAME, short ? LENGTH_IN_2_BYTES : LENGTH_IN_8_BYTES]);
  if (short) header.writeUInt16BE(length, 2);
  else header.writeBigUInt64BE(BigInt(length), 2);
  return header;
}
