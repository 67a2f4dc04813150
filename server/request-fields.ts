// Shapes that requests share, whether they come over a socket or HTTP.
import { z } from 'zod';

/** An id, a nonce or a ticket. */
export const token = z.string().regex(/^[\w.-]{1,64}$/);

export const SLIP_FIELDS = { id: token, market: token };
/** A stake that is merely wrong passes, so that it is refused with its own reason. */
export const BET_FIELDS = { outcome: z.int(), stake: z.number(), nonce: token };
