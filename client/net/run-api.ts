import type { Bet } from '../../shared/betting/market.ts';
import type { Move } from '../../shared/modes/run/moves.ts';
import type { RunLobby, RunPage } from '../../shared/modes/run/pages.ts';
import type { Setup } from '../../shared/modes/run/setup.ts';
import type { RunRecord } from '../../shared/modes/run/verify.ts';
import type { RoomLink } from '../../shared/room/settings.ts';
import { call, fetchJson, fetchTicket, sendJson } from './api.ts';

const runPath = (id: string): string => `api/runs/${encodeURIComponent(id)}`;

export const fetchRunLobby = () => fetchJson<RunLobby>('api/runs');
export const fetchRun = (id: string) => fetchJson<RunPage>(runPath(id));
export const runEventsUrl = (id: string): URL => new URL(`${runPath(id)}/events`, document.baseURI);
export const runLinkPath = (id: string): string => `${runPath(id)}/link`;
export const fetchRunLink = (id: string) => fetchJson<RoomLink>(runLinkPath(id));
export const fetchRunRecord = (id: string) => fetchJson<RunRecord>(`${runPath(id)}/record`);
export const sendMove = (id: string, move: Move) =>
  sendJson<RunPage>('POST', `${runPath(id)}/moves`, move);

/** Gives the id of the run, which may be one that was already under way. */
export async function startRun(daily: boolean, setup?: Setup): Promise<string> {
  await fetchTicket(document.baseURI);
  return (await sendJson<{ id: string }>('POST', 'api/runs', { daily, ...setup })).id;
}

export async function sendRunSlip(
  run: string,
  slip: { id: string; market: string; bet?: Omit<Bet, 'market'> },
): Promise<RunPage> {
  await fetchTicket(document.baseURI);
  return sendJson<RunPage>('POST', `${runPath(run)}/bets`, slip);
}

export const roundReplayUrl = (id: string, round: number): URL =>
  new URL(`${runPath(id)}/rounds/${round}/replay`, document.baseURI);

export async function fetchRoundTrack(id: string, round: number): Promise<Uint8Array> {
  const url = new URL(`${runPath(id)}/rounds/${round}/track`, document.baseURI);
  return new Uint8Array(await (await call(url)).arrayBuffer());
}
