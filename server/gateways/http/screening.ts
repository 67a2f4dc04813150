import { InputError } from '../../../shared/input-error.ts';
import type { Screening } from '../../../shared/room/protocol.ts';
import type { Store } from '../../store/operations.ts';
import { NO_REPLAY } from './refuse.ts';

/** For the final blow's slow motion, and the winner's name. */
const AFTERMATH_SECONDS = 4;

/** Pages fetch the replay themselves, so it has to be one that everybody in the room may see. */
export async function screeningFor(
  store: Store,
  room: string,
  { match, from }: Omit<Screening, 'until'>,
): Promise<Screening> {
  const [origin, summary] = await Promise.all([store.roomOfMatch(match), store.summaryOf(match)]);
  if (!origin || !summary) throw new InputError(NO_REPLAY);
  if (origin.invitation !== null && origin.id !== room) {
    throw new InputError('A match from a room by invitation can be shown only in that room.');
  }
  const { seconds } = summary;
  return { match, from: Math.min(from, seconds), until: seconds + AFTERMATH_SECONDS };
}
