import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { Piscina } from 'piscina';
import type { Content } from '../../shared/engine/rules/content.ts';
import { houseFighters, specOf } from '../../shared/modes/spec.ts';
import type { Fight, PairingTask } from './pairing-worker.ts';

/** Short enough to keep the progress moving and every thread busy to the end. */
const FIGHTS_PER_TASK = 50;

export type Pairing = [string, string];

/** Every pairing that involves one of `featured`, mirrors included. */
export function pairingsOf(catalog: Content, featured: readonly string[]): Pairing[] {
  const ids = catalog.weapons.map(({ id }) => id);
  return ids
    .flatMap((a, i) => ids.slice(i).map((b): Pairing => [a, b]))
    .filter((pairing) => pairing.some((id) => featured.includes(id)));
}

/** Plays duels on worker threads. The results depend on the seed alone, not on the threads. */
export class RoundRobin implements AsyncDisposable {
  private readonly threads: Piscina<PairingTask, Fight[]>;
  private readonly onPlayed: (fights: number) => void;

  constructor(onPlayed: (fights: number) => void, threads = availableParallelism()) {
    this.onPlayed = onPlayed;
    const worker = new URL(`./pairing-worker${extname(import.meta.filename)}`, import.meta.url);
    this.threads = new Piscina({ filename: worker.href, minThreads: threads, maxThreads: threads });
  }

  async play(
    catalog: Content,
    pairings: Pairing[],
    perPair: number,
    seed: string,
  ): Promise<Fight[]> {
    const duel = (...ids: string[]) => specOf(catalog, 'duel', houseFighters(catalog, ids));
    const tasks = pairings.flatMap(([a, b], index) => {
      // Alternate pairings start the other way round, so that an odd count favours nobody.
      const specs: PairingTask['specs'] =
        index % 2 ? [duel(b, a), duel(a, b)] : [duel(a, b), duel(b, a)];
      return Array.from({ length: Math.ceil(perPair / FIGHTS_PER_TASK) }, (_, part) => {
        const first = part * FIGHTS_PER_TASK;
        const count = Math.min(FIGHTS_PER_TASK, perPair - first);
        return { specs, seed: `${seed}/${a}/${b}`, first, count };
      });
    });
    const played = tasks.map(async (task) => {
      const fights = await this.threads.run(task);
      this.onPlayed(fights.length);
      return fights;
    });
    return (await Promise.all(played)).flat();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.threads.destroy();
  }
}
