import { type ErrorRequestHandler, type Request, type Response, Router } from 'express';
import { ipKeyGenerator } from 'express-rate-limit';
import { z } from 'zod';
import { InputError } from '../../../shared/input-error.ts';
import { moveSchema } from '../../../shared/modes/run/moves.ts';
import type { Leaderboard, RunEvent, RunLobby, RunPage } from '../../../shared/modes/run/pages.ts';
import { DECK_NAMES, STAKES, USUAL_SETUP } from '../../../shared/modes/run/setup.ts';
import { readReplay } from '../../../shared/replay/replay-file.ts';
import { REFUSALS } from '../../../shared/room/refusals.ts';
import type { RoomLink } from '../../../shared/room/settings.ts';
import { Denial } from '../../denial.ts';
import { filtered } from '../../guests/word-filter.ts';
import { BET_FIELDS, SLIP_FIELDS } from '../../request-fields.ts';
import { dayOf, isPrivate, isRevealed } from '../../runs/days.ts';
import { NO_GUEST } from '../../runs/run-pages.ts';
import { MAX_UNREAD_BYTES } from '../colyseus/transport.ts';
import { bodyOf } from './body.ts';
import { connectionLimit } from './connection-limit.ts';
import { guestOf } from './guest-cookie.ts';
import { addressOf } from './links.ts';
import { perMinute } from './rate-limit.ts';
import { refuse } from './refuse.ts';
import type { HttpServices } from './services.ts';
import { MAX_OPEN_SOCKETS } from './upgrade.ts';

// Per address and minute, with room for a hall of players behind one router.
const MAX_STARTS = 120;
const MAX_MOVES = 3000;

const startSchema = z.strictObject({
  daily: z.boolean(),
  deck: z.enum(DECK_NAMES).default(USUAL_SETUP.deck),
  stake: z.int().min(1).max(STAKES.length).default(USUAL_SETUP.stake),
});

const slipSchema = z.strictObject({
  ...SLIP_FIELDS,
  bet: z.strictObject(BET_FIELDS).optional(),
});

/** Server-sent events, which neither this server nor a proxy may hold back. */
function eventStream(response: Response) {
  let toldVersion: number | undefined;
  response.writeHead(200, {
    'Content-Type': 'text/event-stream',
    'Cache-Control': 'no-store, no-transform',
    'X-Accel-Buffering': 'no',
  });
  return {
    send({ view, ...rest }: RunPage) {
      if (response.writableLength > MAX_UNREAD_BYTES) return void response.destroy();
      const event: RunEvent = view.version === toldVersion ? rest : { ...rest, view };
      toldVersion = view.version;
      response.write(`data: ${JSON.stringify(event)}\n\n`);
    },
    close: () => void response.destroy(),
  };
}

/** Solo card runs: playing one, watching one, betting on it, and looking back. */
export function runs(services: HttpServices): Router {
  const { store, dealer, runPages, runWatchers } = services;
  const hasRoom = connectionLimit(MAX_OPEN_SOCKETS);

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
        runs: guest === undefined ? [] : await dealer.runsOf(guest),
        bests: await store.bestsOfGuest(guest ?? NO_GUEST),
        today: await leaderboard(dayOf(), guest),
        yesterday: await leaderboard(dayOf(1), guest),
      } satisfies RunLobby);
    })
    .post('/', perMinute(MAX_STARTS), async (request, response) => {
      const { daily, ...setup } = bodyOf(request, startSchema);
      const network = ipKeyGenerator(request.ip ?? '');
      response.json({ id: await dealer.start(await knownGuestOf(request), daily, network, setup) });
    })
    .get('/:id', async (request, response) => {
      const { run, guest } = await visit(request);
      response.json(await runPages.pageOf(run, guest));
    })
    .get('/:id/events', async (request, response) => {
      const { run, guest = NO_GUEST } = await visit(request);
      if (response.destroyed) return;
      if (!hasRoom(request.ip ?? '', response))
        throw new Denial(429, 'Too many are watching from your address.');
      response.once('close', runWatchers.add(run.id, { guest, ...eventStream(response) }));
    })
    .get('/:id/link', async (request, response) => {
      const path = `run/${(await visit(request)).run.id}`;
      response.json({ address: await addressOf(services), path } satisfies RoomLink);
    })
    .post('/:id/moves', perMinute(MAX_MOVES), async (request, response) => {
      const move = bodyOf(request, moveSchema);
      const { run, guest } = await visit(request);
      if (guest !== run.guest) throw new Denial(403, 'That is not your run.');
      response.json(await runPages.pageOf(await dealer.move(run, move), guest));
    })
    .post('/:id/bets', perMinute(MAX_MOVES), async (request, response) => {
      const slip = bodyOf(request, slipSchema);
      const { run } = await visit(request);
      const guest = await knownGuestOf(request);
      await runPages.bet(run, { ...slip, guest });
      response.json(await runPages.pageOf(run, guest));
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
      response.type('application/octet-stream').send(await services.pictures.addedTo(replay));
    })
    .get('/:id/record', async (request, response) => {
      response.json(await dealer.recordOf(await revealedRun(request)));
    })
    .use(refusals);
}
