import { requestedSpec } from '../../server/cli/match-request.ts';
import { loadCatalog } from '../../server/content/catalog.ts';

const CASES = [
  { name: 'duel', request: { mode: 'duel' }, count: 60 },
  { name: 'royale-8', request: { mode: 'royale', balls: 8 }, count: 12 },
  { name: 'royale-64', request: { mode: 'royale', balls: 64 }, count: 3 },
];

/** The fights that `simulate` plays for these seeds, with weapons drawn from the whole roster. */
export function fightCases(quick: boolean) {
  const catalog = loadCatalog();
  return CASES.map(({ name, request, count }) => ({
    name,
    fights: Array.from({ length: quick ? 1 : count }, (_, i) => {
      const seed = `bench-${i + 1}`;
      const sized = quick && request.balls ? { ...request, balls: 8 } : request;
      return { seed, spec: requestedSpec(catalog, sized, seed) };
    }),
  }));
}

export type Fight = ReturnType<typeof fightCases>[number]['fights'][number];
