import { z } from 'zod';
import { WAYS } from './launch.ts';
import { SPOT_NAMES } from './spots.ts';

const index = z.int().min(0);
const move = <Kind extends string, Fields extends z.ZodRawShape>(kind: Kind, fields: Fields) =>
  z.strictObject({ kind: z.literal(kind), ...fields });

/** Everything that a player can do. */
const choiceSchema = z.discriminatedUnion('kind', [
  move('draft', { offer: index }),
  move('place', { key: index, at: z.enum(SPOT_NAMES) }),
  move('lift', { key: index }),
  move('aim', { key: index, degrees: z.int().min(0).max(359) }),
  move('swap', {}),
  move('play', {}),
  move('nudge', { tick: index, way: z.enum(WAYS) }),
  /** Ends the round: at this tick to cash out, or else when its time is up. */
  move('finish', { tick: index.optional() }),
  move('collect', {}),
  move('buy', { offer: index }),
  move('reroll', {}),
  move('upgrade', { key: index }),
  move('remove', { key: index }),
  move('leave', {}),
  move('retire', {}),
]);
/** Only the server makes the last, for a round that the sim has failed to play. */
export type Choice = z.output<typeof choiceSchema> | { kind: 'call-off' };

/** A choice, and the version of the run in which it was made. */
export const moveSchema = z.strictObject({ version: index, choice: choiceSchema });
export interface Move {
  version: number;
  choice: Choice;
}
