import { z } from 'zod';
import { TOP_UP_COINS } from '../../../shared/betting/market.ts';
import { tidyName } from '../../../shared/names.ts';
import { playlistSchema } from '../../../shared/room/playlist.ts';
import { REFUSALS } from '../../../shared/room/refusals.ts';
import {
  MAX_ALLOWED_NAMES,
  MAX_BET_SECONDS,
  MAX_SLOW_SECONDS,
  MAX_STARTING_COINS,
  type RoomSettings,
  VISIBILITIES,
  MAX_SEASON_DAYS,
} from '../../../shared/room/settings.ts';

export function wholeNumber(what: string, low: number, high: number) {
  const error = `${what} must be a whole number from ${low} to ${high.toLocaleString('en')}.`;
  return z.int({ error }).min(low, { error }).max(high, { error });
}

export const nameSchema = z
  .string()
  .transform(tidyName)
  .pipe(z.string({ error: REFUSALS['bad-name'] }));

const settings = z.strictObject({
  name: nameSchema,
  visibility: z.enum(VISIBILITIES),
  playlist: playlistSchema,
  betting: z.boolean(),
  betSeconds: wholeNumber('The betting time', 0, MAX_BET_SECONDS).nullable(),
  startingCoins: wholeNumber('Starting coins', TOP_UP_COINS, MAX_STARTING_COINS),
  paused: z.boolean(),
  chat: z.boolean(),
  slowSeconds: wholeNumber('Slow mode', 0, MAX_SLOW_SECONDS),
  wordFilter: z.boolean(),
  allowedNames: z
    .array(nameSchema)
    .max(MAX_ALLOWED_NAMES, { error: `At most ${MAX_ALLOWED_NAMES} names can be allowed.` }),
  approveEntrants: z.boolean(),
  newGuestsLocked: z.boolean(),
  seasonDays: wholeNumber('The days of a season', 1, MAX_SEASON_DAYS).nullable(),
}) satisfies z.ZodType<RoomSettings>;

export const newRoom = settings.partial().extend({ name: nameSchema });
/** `seen` is only compared, so it is taken as it is: a stored name may be one that is now tidied. */
export const settingsChange = settings
  .partial()
  .extend({ seen: z.partialRecord(settings.keyof(), z.unknown()).default({}) });
