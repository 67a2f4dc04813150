import type { FoundPerson } from '../../shared/api/console.ts';
import { HIDDEN_NAME, viewerFightersIn } from '../../shared/room/viewer-fighters.ts';
import { wordsIn } from '../../shared/search-terms.ts';
import { badgeOf } from '../guests/badge.ts';
import type { Room } from './room.ts';

/** The console finds the rest by name. */
const MOST_PEOPLE_LISTED = 100;
const MOST_MATCHES_SEARCHED = 20;

const plain = (name: string): string => wordsIn(name).join(' ');

/** The names of viewers' fighters by badge: queued, on show, or in a replay that has the name sought. */
async function fighterNames({ id, queue, feed, services: { store } }: Room, find: string) {
  const search = { room: id, entrant: find, limit: MOST_MATCHES_SEARCHED, allNames: true };
  const replays = find ? await store.listMatches(search) : undefined;
  const names = new Map<string, Set<string>>();
  for (const { badge, name } of viewerFightersIn([queue.fighters(), feed.view, replays]))
    if (name !== HIDDEN_NAME) names.set(badge, (names.get(badge) ?? new Set()).add(name));
  return names;
}

/**
 * Those who are here, and those who are away but muted or banned. A search also takes in those
 * who have left, and finds people by their own names and by their fighters'.
 */
export async function findPeople(room: Room, typed: string): Promise<FoundPerson[]> {
  const { crowd, audience } = room;
  const { store } = room.services;
  const find = typed.trim();
  const [fighters, members] = await Promise.all([
    fighterNames(room, find),
    (find ? store.newestMembers : store.sanctionedIn)(room.id),
  ]);
  const away = members.flatMap((each) =>
    audience.has(each.id) ? [] : { ...each, present: false },
  );
  const sought = plain(find);
  const found: FoundPerson[] = [];
  for (const person of [...crowd.people, ...away]) {
    const own = [...(fighters.get(badgeOf(person.id)) ?? [])];
    if (![person.name, ...own].some((name) => plain(name).includes(sought))) continue;
    if (found.push({ ...person, fighters: own }) === MOST_PEOPLE_LISTED) break;
  }
  return found;
}
