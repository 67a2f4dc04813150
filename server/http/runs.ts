import { type ErrorRequestHandler, type Request, Router } from 'express';
import { ipKeyGenerator } from 'express-rate-limit';
import { z } from 'zod';
import { InputError } from '../../shared/input-error.ts';
import { moveSchema } from '../../shared/modes/run/moves.ts';
import type { Leaderboard, RunLobby } from '../../shared/modes/run/pages.ts';
import { readReplay } from '../../shared/replay/replay-file.ts';
import { REFUSALS } from '../../shared/room/refusals.ts';
import type { RoomLink } from '../../shared/room/settings.ts';
import { filtered } from '../crowd/word-filter.ts';
import { Denial } from '../denial.ts';
import { BET_FIELDS, SLIP_FIELDS } from '../request-fields.ts';
import { dayOf, isPrivate, isRevealed } from '../runs/days.ts';
import { Dealer } from '../runs/dealer.ts';
import { bodyOf } from './body.ts';
import { guestOf } from './guest-cookie.ts';
import { perMinute } from './rate-limit.ts';
import { refuse } from './refuse.ts';
import { addressOf } from './rooms.ts';
import type { HttpServices } from './services.ts';

// Per address and minute, with room for a hall of players behind one router.
const MAX_STARTS = 120;
const MAX_MOVES = 3000;

const slipSchema = z.strictObject({
  ...SLIP_FIELDS,
  bet: z.strictObject(BET_FIELDS).optional(),
});

/** Solo card runs: playing one, watching one, betting on it, and looking back. */
export function runs(services: HttpServices): Router {
  const { store, shelf, log } = services;
  const dealer = new Dealer(store, () => shelf.catalog(), log);

  const visitorOf = async (request: Request) => (await guestOf(request, store))?.id;

  async function knownGuestOf(request: Request): Promise<string> {
    const guest = await visitorOf(request);
    if (guest === undefined) throw new Denial(403, REFUSALS.anonymous);
    return guest;
  }

  async function visit(request: Request) {
    const [guest, run] = await Promise.all([
      visitorOf(request),
      store.runById(String(request.params.id)),
    ]);
    if (!run) throw new Denial(404, 'There is no such run.');
    if (isPrivate(run) && guest !== run.guest) {
      throw new Denial(403, 'A daily run can be watched once its day is over.');
    }
    return { guest, run };
  }

  async function revealedRun(request: Request) {
    const { run } = await visit(request);
    if (isRevealed(run)) return run;
    throw new Denial(
      403,
      `That stays secret until the ${run.day === null ? 'run' : 'day'} is over.`,
    );
  }

  async function replayOf(run: string, { params }: Request): Promise<Uint8Array> {
    const round = z.coerce.number().pipe(z.int32()).safeParse(params.round).data ?? 0;
    const played = await store.roundOfRun({ run, round });
    if (!played) throw new Denial(404, 'That round has not been played.');
    return played.replay;
  }

  async function leaderboard(day: string, guest: string | undefined): Promise<Leaderboard> {
    const rows = (await store.dailyLeaders(day)).map(({ id, guest: player, ...row }) => ({
      ...row,
      // It may have been chosen in a room with no filter, and this list is the whole site's.
      player: filtered(row.player, { wordFilter: true }),
      own: player === guest,
      run: isPrivate({ day }) ? undefined : id,
    }));
    return { day, rows };
  }

  /** What the rules refuse was well formed, and conflicts with how the run stands. */
  const refusals: ErrorRequestHandler = (error, _, response, next) => {
    if (!(error instanceof InputError) || error instanceof Denial) return next(error);
    refuse(response, 409, error.message);
  };

  return Router()
    .get('/', async (request, response) => {
      const guest = await visitorOf(request);
      response.json({
        runs: guest === undefined ? [] : await store.runsOfGuest(guest),
        today: await leaderboard(dayOf(), guest),
        yesterday: await leaderboard(dayOf(1), guest),
      } satisfies RunLobby);
    })
    .post('/', perMinute(MAX_STARTS), async (request, response) => {
      const { daily } = bodyOf(request, z.strictObject({ daily: z.boolean() }));
      const network = ipKeyGenerator(request.ip ?? '');
      response.json({ id: await dealer.start(await knownGuestOf(request), daily, network) });
    })
    .get('/:id', async (request, response) => {
      const { run, guest } = await visit(request);
      response.json(await dealer.pageOf(run, guest));
    })
    .get('/:id/link', async (request, response) => {
      const path = `run/${(await visit(request)).run.id}`;
      response.json({ address: await addressOf(services), path } satisfies RoomLink);
    })
    .post('/:id/moves', perMinute(MAX_MOVES), async (request, response) => {
      const move = bodyOf(request, moveSchema);
      const { run, guest } = await visit(request);
      if (guest !== run.guest) throw new Denial(403, 'That is not your run.');
      response.json(await dealer.pageOf(await dealer.move(run, move), guest));
    })
    .post('/:id/bets', perMinute(MAX_MOVES), async (request, response) => {
      const slip = bodyOf(request, slipSchema);
      const { run } = await visit(request);
      const guest = await knownGuestOf(request);
      const receipt = await store.takeRunSlip({ ...slip, run: run.id, guest });
      if ('refusal' in receipt) throw new InputError(REFUSALS[receipt.refusal]);
      response.json(await dealer.pageOf(run, guest));
    })
    .get('/:id/rounds/:round/track', async (request, response) => {
      const { run } = await visit(request);
      const { track } = readReplay(await replayOf(run.id, request));
      response.type('application/octet-stream').send(track);
    })
    .get('/:id/rounds/:round/replay', async (request, response) => {
      const { id } = await revealedRun(request);
      const replay = await replayOf(id, request);
      response.attachment(`${id}-${Number(request.params.round)}.replay`);
      response.type('application/octet-stream').send(replay);
    })
    .get('/:id/record', async (request, response) => {
      response.json(await dealer.recordOf(await revealedRun(request)));
    })
    .use(refusals);
}
