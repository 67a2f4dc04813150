import { Random } from '../../shared/math/random.ts';
import { castSpec } from '../../shared/modes/casting.ts';
import { FIELDS, type PlaylistEntry, titleOf } from '../../shared/playlist.ts';
import { lookUp } from '../../shared/rules/catalog.ts';
import type { Content } from '../../shared/rules/content.ts';
import { type FighterSpec, type MatchOptions, specOf } from '../../shared/sim/spec.ts';
import { badgeOf } from '../guests/badge.ts';
import { numberNamesakes } from '../guests/namesakes.ts';
import { newSecret } from '../ids.ts';
import { offersOn } from '../odds/offers.ts';
import { newCrowdRun } from './formats/crowd-run.ts';
import type { Forecasts } from '../odds/forecaster.ts';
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

  const weapons = chosen.map((weapon) => weapon ?? lookUp(catalog, 'weapons', dealt.shift() ?? ''));
  const names = numberNamesakes(weapons.map(({ name }, side) => places[side]?.name ?? name));
  return weapons.map((weapon, side) => {
    const { face = weapon.face, items, guest } = places[side] ?? {};
    return {
      name: names[side] ?? weapon.name,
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
  odds: Forecasts,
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
  const offers = await offersOn(spec, odds);
  if (players.length > 0) offers[0].swayed = true;
  const fixture = { spec, title: titleOf(entry), offers, players };
  return newSeries('lone', mode === 'royale' ? { fixture, owners } : { fixture });
}
