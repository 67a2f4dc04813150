import type { FighterSpec } from '../../shared/engine/fighter.ts';
import { lookUp } from '../../shared/engine/rules/catalog.ts';
import type { Content } from '../../shared/engine/rules/content.ts';
import { ABOUT } from '../../shared/modes/about.ts';
import { type Series, STAGINGS } from '../../shared/modes/formats.ts';
import { layoutIn } from '../../shared/modes/layouts.ts';
import type { Forecasts } from '../../shared/modes/offers.ts';
import type { MatchOptions } from '../../shared/modes/spec.ts';
import { numberNamesakes } from '../../shared/name-list/namesakes.ts';
import { type PlaylistEntry, titleOf } from '../../shared/room/playlist.ts';
import { badgeOf } from '../guests/badge.ts';
import { newSecret } from '../ids.ts';

/** As much of a fighter as somebody has chosen. The house chooses the rest. */
export interface Contestant {
  name?: string;
  face?: string;
  colour?: FighterSpec['colour'];
  weapon?: string;
  items?: string[];
  /** The viewer whose fighter it is. */
  guest?: string;
}

/** Fills the field with house fighters, arms whoever has no weapon, and numbers namesakes. */
export function fieldOf(
  entry: PlaylistEntry,
  contestants: readonly Contestant[],
  catalog: Content,
  dealWeapons: (count: number) => string[],
): FighterSpec[] {
  const size =
    ('fighters' in entry ? entry.fighters : undefined) ?? ABOUT[entry.mode].fighters.usual;
  const length = Math.max(size, contestants.length);
  const places = Array.from({ length }, (_, i) => contestants[i] ?? {});
  // A viewer's weapon may have left with its pack while they waited.
  const chosen = places.map(({ weapon }) => catalog.weapons.find(({ id }) => id === weapon));
  const dealt = dealWeapons(chosen.filter((weapon) => !weapon).length);

  const weapons = chosen.map((weapon) => weapon ?? lookUp(catalog, 'weapons', dealt.shift() ?? ''));
  const names = numberNamesakes(weapons.map(({ name }, side) => places[side]?.name ?? name));
  return weapons.map((weapon, side) => {
    const { face = weapon.face, colour, items, guest } = places[side] ?? {};
    return {
      name: names[side] ?? weapon.name,
      face,
      side,
      ...(colour && { colour }),
      ...(!STAGINGS[entry.mode].unarmed && { weapon: weapon.id }),
      ...(items && { items }),
      ...(guest && { badge: badgeOf(guest) }),
    };
  });
}

/** The fields of an entry that are the room's business, and not its mode's. */
const NOT_OPTIONS = new Set(['mode', 'fighters', 'ifWanted']);

/** `guests` are the viewers among the fighters, in the same order. */
export async function seriesOf(
  { id, entry }: { id: string; entry: PlaylistEntry },
  { fighters, guests }: { fighters: FighterSpec[]; guests: string[] },
  catalog: Content,
  odds: Forecasts,
): Promise<Series> {
  const settings = Object.entries(entry).filter(
    ([name, value]) => !NOT_OPTIONS.has(name) && value !== undefined,
  );
  const layout = layoutIn(catalog, entry);
  const start = await STAGINGS[entry.mode].start({
    title: layout ? `${titleOf(entry)}: ${layout.name}` : titleOf(entry),
    options: Object.fromEntries(settings) as MatchOptions,
    fighters,
    owners: Object.fromEntries(guests.map((guest) => [badgeOf(guest), guest])),
    catalog,
    secret: newSecret(),
    odds,
  });
  return { id, ...start };
}
