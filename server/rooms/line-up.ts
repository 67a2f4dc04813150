import { Random } from '../../shared/math/random.ts';
import { castSpec } from '../../shared/modes/casting.ts';
import { FIELDS, type PlaylistEntry, titleOf } from '../../shared/playlist.ts';
import { lookUp } from '../../shared/rules/catalog.ts';
import type { Content } from '../../shared/rules/content.ts';
import { type FighterSpec, type MatchOptions, specOf } from '../../shared/sim/spec.ts';
import { badgeOf } from '../guests/badge.ts';
import { newSecret } from '../ids.ts';
import { newCrowdRun } from './formats/crowd-run.ts';
import type { Oddsmaker } from './oddsmaker.ts';
import { newSeries, type Series } from './series.ts';
import type { WeaponDeck } from './weapon-deck.ts';

/** As much of a fighter as somebody has chosen. The house chooses the rest. */
export interface Contestant {
  name?: string;
  face?: string;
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
  deck: WeaponDeck,
): FighterSpec[] {
  const size = ('fighters' in entry ? entry.fighters : undefined) ?? FIELDS[entry.mode].usual;
  const length = Math.max(size, contestants.length);
  const places = Array.from({ length }, (_, i) => contestants[i] ?? {});
  // A viewer's weapon may have left with its pack while they waited.
  const chosen = places.map(({ weapon }) => catalog.weapons.find(({ id }) => id === weapon));
  const dealt = deck.deal(catalog.weapons, chosen.filter((weapon) => !weapon).length);

  const taken = new Set<string>();
  return places.map((place, side) => {
    const weapon = chosen[side] ?? lookUp(catalog, 'weapons', dealt.shift() ?? '');
    const { name: wanted = weapon.name, face = weapon.face, items, guest } = place;
    let name = wanted;
    for (let number = 2; taken.has(name); number++) name = `${wanted} ${number}`;
    taken.add(name);
    return {
      name,
      face,
      side,
      ...(entry.mode !== 'rally' && { weapon: weapon.id }),
      ...(items && { items }),
      ...(guest && { badge: badgeOf(guest) }),
    };
  });
}

/** `guests` are the viewers among the fighters, in the same order. */
export async function seriesOf(
  entry: PlaylistEntry,
  { fighters, guests }: { fighters: FighterSpec[]; guests: string[] },
  catalog: Content,
  odds: Oddsmaker,
): Promise<Series> {
  const { mode } = entry;
  const owners = Object.fromEntries(guests.map((guest) => [badgeOf(guest), guest]));
  if (mode === 'run') return newSeries('run', newCrowdRun(catalog));
  if (mode === 'tournament') {
    const { content } = specOf(catalog, 'duel', fighters);
    const drawn = new Random(newSecret()).shuffled(fighters);
    return newSeries('tournament', { fighters: drawn, content, owners, winners: [] });
  }
  if (mode === 'invasion') {
    const { fighters: team, content } = castSpec(catalog, mode, fighters);
    return newSeries('invasion', { team, content, owners, cleared: 0, items: [], offered: [] });
  }

  const options = Object.entries(entry).filter(
    ([name, value]) => name !== 'mode' && name !== 'fighters' && value !== undefined,
  );
  if (mode === 'royale') options.push(['decisive', true]);
  const spec = castSpec(catalog, mode, fighters, Object.fromEntries(options) as MatchOptions);
  const players = mode === 'rally' ? guests : [];
  const chances = await odds.winner(spec);
  const offers = [
    { kind: 'winner' as const, chances, swayed: players.length > 0 },
    ...(await odds.sideOffers(spec)),
  ];
  const fixture = { spec, title: titleOf(entry), offers, players };
  return newSeries('lone', mode === 'royale' ? { fixture, owners } : { fixture });
}
