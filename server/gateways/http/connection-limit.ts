import type { EventEmitter } from 'node:events';
import { ipKeyGenerator } from 'express-rate-limit';

/** Gives a test that counts a socket until it closes, and says whether its address had room for it. */
export function connectionLimit(limit: number): (address: string, socket: EventEmitter) => boolean {
  const open = new Map<string, number>();

  function count(key: string, change: number): number {
    const total = (open.get(key) ?? 0) + change;
    if (total > 0) open.set(key, total);
    else open.delete(key);
    return total;
  }

  return (address, socket) => {
    const key = ipKeyGenerator(address);
    socket.once('close', () => count(key, -1));
    return count(key, 1) <= limit;
  };
}
