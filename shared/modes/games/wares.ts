// What pages need to know of the counter at which a game's players choose and buy.
import type { Steer } from '../controls.ts';

/** An item on offer. A prize has no price. */
export interface Ware {
  name: string;
  emoji: string;
  text: string;
  price?: number;
  sold: boolean;
}

const FIELDS = 5;

export const writeWares = (wares: readonly Ware[]): string[] =>
  wares.flatMap(({ name, emoji, text, price, sold }) => [
    name,
    emoji,
    text,
    String(price ?? ''),
    sold ? 'sold' : '',
  ]);

export const readWares = (written: readonly string[] = []): Ware[] =>
  Array.from({ length: written.length / FIELDS }, (_, i) => {
    const [name = '', emoji = '', text = '', price, sold] = written.slice(i * FIELDS);
    return { name, emoji, text, price: price ? Number(price) : undefined, sold: sold === 'sold' };
  });

/** The first value of an input that takes a ware, or leaves. The games' own inputs start lower. */
export const TAKE = 9;
/** In place of a ware's number. */
export const LEAVE = -1;

/** It names the visit, so that a late or doubled press cannot buy from the next one. */
export const readTake = ({ take, visit }: Steer): number[] | undefined =>
  take === undefined || visit === undefined
    ? undefined
    : [TAKE, Math.trunc(visit) + 0, Math.trunc(take) + 0];
