// The shape of a slip, whether it comes over a socket or HTTP. A stake that is merely wrong passes,
// so that it is refused with its own reason.
import { z } from 'zod';

export const token = z.string().regex(/^[\w.-]{1,64}$/);

export const SLIP_FIELDS = { id: token, market: token };
export const BET_FIELDS = { outcome: z.int(), stake: z.number(), nonce: token };
