// When one of these fails after a change to the content or the engine, run `npm run almanac`.
import { expect, test } from 'vitest';
import { pairingsOf } from '../../../../server/balance/league.ts';
import { readAlmanac } from '../../../../server/betting/odds/almanac.ts';
import { contestOf, kitKeyOf } from '../../../../server/betting/odds/contest.ts';
import { isModelled } from '../../../../server/betting/odds/evidence.ts';
import { specFor } from '../../../../server/betting/odds/line-ups.ts';
import { chancesBy } from '../../../../server/betting/odds/model.ts';
import { matchupOf, SHIPPED_TALLY } from '../../../../server/betting/odds/tally.ts';
import { loadCatalog } from '../../../../server/content/catalog.ts';
import { sum } from '../../../../shared/betting/pool.ts';
import { ABOUT } from '../../../../shared/modes/about.ts';
import { houseSpec } from '../../../../shared/modes/casting.ts';
import { playMatch } from '../../../../shared/modes/match.ts';
import { DEFAULT_PLAYLIST } from '../../../../shared/room/default-playlist.ts';

const catalog = loadCatalog();
const { model, tallies } = readAlmanac();
const ids = catalog.weapons.map(({ id }) => id);

test('the almanac has every built-in weapon and duel as they are now, and no other', () => {
  const keys = ids.map((weapon) => kitKeyOf(catalog, { weapon }));
  expect(Object.keys(model.weapons).toSorted()).toEqual(keys.toSorted());
  const matchups = pairingsOf(catalog, ids).map(
    (pair) => matchupOf(contestOf(specFor(catalog, { mode: 'duel' }, pair))).matchup,
  );
  expect(Object.keys(tallies).toSorted()).toEqual(matchups.toSorted());
  expect(new Set(Object.values(tallies).map(({ fights }) => fights))).toEqual(
    new Set([SHIPPED_TALLY]),
  );
});

test('a weapon keeps its key under a new name, and loses it with a new rule or status', () => {
  const weapon = catalog.weapons.find((each) => JSON.stringify(each).includes('"status"'));
  const keyWith = (change) => kitKeyOf({ ...catalog, ...change }, { weapon: weapon.id });
  const changed = (change) => keyWith({ weapons: [{ ...weapon, ...change }] });
  expect(changed({ name: 'Excalibur', face: '🐸' })).toBe(keyWith({}));
  expect(changed({ stats: { ...weapon.stats, maxHealth: 99 } })).not.toBe(keyWith({}));
  const statuses = catalog.statuses.map((status) => ({ ...status, rules: [], seconds: 99 }));
  expect(keyWith({ statuses })).not.toBe(keyWith({}));
});

test('the model knows every field that the default playlist can come to', () => {
  const unknown = DEFAULT_PLAYLIST.filter(({ mode }) => 'modelWorth' in ABOUT[mode]).flatMap(
    (entry) => {
      const { mode, fighters, belt: _, ...options } = entry;
      const usual = fighters ?? ABOUT[mode].fighters.usual;
      // Entrants swell only a royale.
      const length = mode === 'royale' ? ABOUT.royale.fighters.most - usual + 1 : 1;
      return Array.from({ length }, (_, more) =>
        houseSpec(catalog, mode, 'any', options, usual + more),
      )
        .filter((spec) => isModelled(contestOf(spec)) && !chancesBy(model, contestOf(spec)))
        .map((spec) => [mode, options, spec.fighters.length]);
    },
  );
  expect(unknown).toEqual([]);
});

// The last number is how many standard errors the favourite must be ahead of the outsider by. The
// weapons are tuned to be even in a royale of 8, so there is little to tell them apart there.
test.each([
  ['royale', {}, 8, 1.5],
  ['teams', { teams: 4 }, 8, 4],
  ['teams', { boss: true }, 6, 4],
])(
  'in a %s with %j, on new line-ups, favourites win as often as it says',
  (mode, options, size, errors) => {
    const favourites = Array.from({ length: 300 }, (_, i) => {
      const spec = houseSpec(catalog, mode, `unseen ${i}`, options, size);
      const chances = chancesBy(model, contestOf(spec));
      const chance = Math.max(...chances);
      const { winner, placings } = playMatch(spec, `unseen ${i}`, { record: false }).result;
      const placeAt = (odds) => placings.indexOf(chances.indexOf(odds));
      const lead = Math.sign(placeAt(Math.min(...chances)) - placeAt(chance));
      return { chance, won: Number(winner === chances.indexOf(chance)), lead };
    });
    const total = (of) => sum(favourites.map(of));
    const spread = Math.sqrt(total(({ chance }) => chance * (1 - chance)));
    expect(Math.abs(total(({ won, chance }) => won - chance))).toBeLessThan(3 * spread);
    expect(total(({ lead }) => lead)).toBeGreaterThan(errors * Math.sqrt(favourites.length));
  },
);
