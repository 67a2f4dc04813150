// Learns what a room's batches usually hold, and writes the chances that their coder starts from.
import { writeFileSync } from 'node:fs';
import { requestedSpec } from '../server/cli/match-request.ts';
import { loadCatalog } from '../server/content/catalog.ts';
import { packagePath } from '../server/package-path.ts';
import { clamp } from '../shared/math/easing.ts';
import { Match } from '../shared/modes/match.ts';
import { BATCH_SECONDS } from '../shared/room/protocol.ts';
import { BatchModel } from '../shared/track/live/batch-model.ts';
import { PRIOR_STEPS, readLiveBatch } from '../shared/track/live/live-batch.ts';
import { NumberCoder, SLOTS } from '../shared/track/live/number-coder.ts';
import { toTicks } from '../shared/track/ticks.ts';

/** Mostly small fights: a large one has enough in each batch to learn from as it goes. */
const FIGHTS = [
  { request: { mode: 'duel' }, count: 300 },
  { request: { mode: 'royale', balls: 8 }, count: 24 },
  { request: { mode: 'royale', balls: 24 }, count: 4 },
  { request: { mode: 'royale', balls: 64 }, count: 1 },
  { request: { mode: 'race', balls: 30 }, count: 3 },
  { request: { mode: 'hero' }, count: 3 },
  { request: { mode: 'rally' }, count: 6 },
];
/** Every page fetches the priors, so only those that save most are kept. */
const KEPT = 2000;
const LONGEST_GAP = 255;

const tallies = Array.from({ length: SLOTS }, (_, slot) => ({ slot, seen: 0, ones: 0 }));

class Counter extends NumberCoder {
  protected override bit(slot: number, given: number): number {
    tallies[slot].seen++;
    tallies[slot].ones += given;
    return given;
  }
}

const counter = new Counter({ code: (bit) => bit }, new Uint16Array());
const catalog = loadCatalog();
for (const { request, count } of FIGHTS) {
  for (let i = 0; i < count; i++) {
    const seed = `priors-${i}`;
    const match = new Match(requestedSpec(catalog, request, seed), seed);
    while (!match.over) {
      match.step();
      if (match.over || match.tick % toTicks(BATCH_SECONDS) === 0)
        new BatchModel(counter, readLiveBatch(match.track.takeBatch())).run();
    }
  }
}

const priors = tallies
  .map(({ slot, seen, ones }) => {
    const step = clamp(Math.round((PRIOR_STEPS * (ones + 0.5)) / (seen + 1)), 1, PRIOR_STEPS - 1);
    const chance = step / PRIOR_STEPS;
    const bitsSaved = seen + ones * Math.log2(chance) + (seen - ones) * Math.log2(1 - chance);
    return { slot, step, bitsSaved };
  })
  .sort((a, b) => b.bitsSaved - a.bitsSaved)
  .slice(0, KEPT)
  .sort((a, b) => a.slot - b.slot);

const bytes = priors.flatMap(({ slot, step }, i) => {
  const pairs = [];
  let gap = slot - (priors[i - 1]?.slot ?? 0);
  for (; gap > LONGEST_GAP; gap -= LONGEST_GAP) pairs.push(LONGEST_GAP, PRIOR_STEPS / 2);
  return [...pairs, gap, step];
});

writeFileSync(
  packagePath('shared/track/live/priors.ts'),
  `// Written by \`npm run priors\`.\nexport const PRIORS =\n  '${Buffer.from(bytes).toString('base64')}';\n`,
);
