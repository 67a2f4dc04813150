// Plays every built-in duel ahead of time, so that no server has to. See docs/betting.md.
import { writeFileSync } from 'node:fs';
import { pairingsOf, RoundRobin } from '../server/balance/round-robin.ts';
import { showProgress } from '../server/cli/output.ts';
import { loadCatalog } from '../server/content/catalog.ts';
import { ALMANAC_FILE, ENOUGH_FIGHTS } from '../server/rooms/chances.ts';
import { addFight, emptyTally, matchupOf } from '../server/rooms/tally.ts';
import { houseFighters, specOf } from '../shared/sim/spec.ts';

const catalog = loadCatalog();
const pairings = pairingsOf(
  catalog,
  catalog.weapons.map(({ id }) => id),
);
let played = 0;
await using league = new RoundRobin((fights) =>
  showProgress(`${(played += fights)} of ${pairings.length * ENOUGH_FIGHTS} duels`),
);
const fights = await league.play(catalog, pairings, ENOUGH_FIGHTS, 'almanac');
showProgress('');

// A room asks about a duel with its weapons in alphabetical order.
const byPairing = Map.groupBy(fights, ({ weapons }) => weapons.toSorted().join());
const lines = [...byPairing].map(([pairing, own]) => {
  const ids = pairing.split(',');
  const tally = emptyTally(2);
  for (const { weapons, winner, firstBlood, seconds } of own) {
    const turn = (side: number) => (weapons[0] === ids[0] ? side : 1 - side);
    addFight(tally, {
      seconds,
      winner: winner === null ? null : turn(winner),
      firstBlood: firstBlood === undefined ? undefined : turn(firstBlood),
    });
  }
  const matchup = matchupOf(specOf(catalog, 'duel', houseFighters(catalog, ids)));
  return `"${matchup}":${JSON.stringify(tally)}`;
});
writeFileSync(ALMANAC_FILE, `{\n${lines.join(',\n')}\n}\n`);
