import { castSpec } from '../casting.ts';
import { pricedAt } from '../offers.ts';
import type { Staging } from '../series.ts';

/** People play it against the game itself. It is won or lost, and the house knows no chances for that. */
export const stagingOfGame = (mode: 'hero' | 'targets'): Staging => ({
  line: mode,
  unarmed: true,
  start({ catalog, fighters, options, title, owners }) {
    const players = fighters.flatMap(({ badge = '' }) => owners[badge] ?? []);
    const spec = castSpec(catalog, mode, fighters, options);
    const odds = { ...pricedAt(undefined, 2), swayed: players.length > 0 };
    const offers = [{ kind: 'winner' as const, ...odds }];
    return { format: 'lone', state: { fixture: { spec, title, offers, players } } };
  },
});
