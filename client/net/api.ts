import type { Codex } from '../../shared/api/codex.ts';
import type { MatchFilter } from '../../shared/api/library.ts';
import type { Content } from '../../shared/engine/rules/content.ts';
import { InputError } from '../../shared/input-error.ts';
import type { MatchPage } from '../../shared/room/protocol.ts';
import { shareTicket } from './guest-tickets.ts';

/** The request may work if it is simply made again in a while. */
export class Outage extends InputError {}

/** Somebody else has changed what the request was about. */
export class Conflict extends InputError {}

/** Every failure is an `InputError` whose message is fit to show. */
export async function call(url: URL, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init).catch(() => {
    throw new Outage('The arena is not answering. Check your connection.');
  });
  if (response.ok) return response;
  const { error } = (await response.json().catch(() => ({}))) as { error?: string };
  if (response.status >= 500)
    throw new Outage(error ?? 'The arena is away just now. Try again soon.');
  const Failure = response.status === 409 ? Conflict : InputError;
  throw new Failure(error ?? `The arena answered with error ${response.status}.`);
}

/** Makes this browser a guest, unless it is one, and gives the ticket that tells a room so. */
export async function fetchTicket(base: string): Promise<string> {
  const response = await call(new URL('api/guest', base), { method: 'POST' });
  const { ticket } = (await response.json()) as { ticket: string };
  shareTicket(base, ticket);
  return ticket;
}

/** The fields that have a value, with the `?` if there are any. */
export function searchOf(fields: MatchFilter & { before?: string }): string {
  const given = Object.entries<string | undefined>({ ...fields }).flatMap(([name, value]) =>
    value ? [[name, value]] : [],
  );
  return given.length > 0 ? `?${new URLSearchParams(given).toString()}` : '';
}

/** Finished matches, newest first. `before` is the `next` of the page before. */
export const fetchMatches = (query: MatchFilter & { before?: string }) =>
  fetchJson<MatchPage>(`api/matches${searchOf(query)}`);

export const replayUrl = (matchId: string): URL =>
  new URL(`api/matches/${encodeURIComponent(matchId)}/replay`, document.baseURI);

export async function fetchReplay(matchId: string): Promise<Uint8Array> {
  return new Uint8Array(await (await call(replayUrl(matchId))).arrayBuffer());
}

export const fetchJson = async <T>(path: string): Promise<T> =>
  (await (await call(new URL(path, document.baseURI))).json()) as T;

export type Method = 'POST' | 'PUT' | 'PATCH' | 'DELETE';

export async function sendJson<T>(method: Method, path: string, body: object = {}): Promise<T> {
  const init = {
    method,
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  };
  return (await (await call(new URL(path, document.baseURI), init)).json()) as T;
}

export const fetchCodex = () => fetchJson<Codex>('api/content');

/** The rules of all that is in play, the host's packs included. */
export const fetchCatalog = () => fetchJson<Content>('api/content/rules');

/** What a pack may refer to. */
export const fetchBuiltInContent = () => fetchJson<Content>('api/content/built-in');
