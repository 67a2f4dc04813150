import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Content } from '../../shared/engine/rules/content.ts';
import { drawFighters } from '../../shared/modes/casting.ts';
import { houseFighters, specOf } from '../../shared/modes/spec.ts';
import { workerUrl } from '../package-path.ts';
import type { Fight, PairingTask, Royale, RoyalesTask } from './league-worker.ts';

/** Short enough to keep the progress moving and every thread busy to the end. */
const FIGHTS_PER_TASK = 50;
const ROYALE_FIGHTERS_PER_TASK = 400;

export type Pairing = [string, string];

/** Every pairing that involves one of `featured`, mirrors included. */
export function pairingsOf(catalog: Content, featured: readonly string[]): Pairing[] {
  const ids = catalog.weapons.map(({ id }) => id);
  return ids
    .flatMap((a, i) => ids.slice(i).map((b): Pairing => [a, b]))
    .filter((pairing) => pairing.some((id) => featured.includes(id)));
}

/** Fields as the house deals them, except that each has one of `featured`, in turn. */
export function fieldsOf(
  catalog: Content,
  featured: readonly string[],
  { balls, matches, seed }: { balls: number; matches: number; seed: string },
): string[][] {
  return Array.from({ length: matches }, (_, i) => {
    const dealt = drawFighters(catalog, balls, `${seed}/${i}`).map(({ weapon = '' }) => weapon);
    const wanted = featured[i % featured.length];
    return wanted === undefined || dealt.includes(wanted) ? dealt : dealt.with(0, wanted);
  });
}

/** Plays matches on worker threads. The results depend on the seed alone, not on the threads. */
export class League implements AsyncDisposable {
  private readonly threads: Piscina;
  private readonly onPlayed: (fights: number) => void;

  constructor(onPlayed: (fights: number) => void, threads = availableParallelism()) {
    this.onPlayed = onPlayed;
    const filename = workerUrl('balance/league-worker');
    this.threads = new Piscina({ filename, minThreads: threads, maxThreads: threads });
  }

  playDuels(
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
    return this.run<Fight>('playPairing', tasks);
  }

  playRoyales(catalog: Content, fields: string[][], seed: string): Promise<Royale[]> {
    const seeded = fields.map((weapons, i): [string, string[]] => [`${seed}/${i}`, weapons]);
    const size = Math.ceil(ROYALE_FIGHTERS_PER_TASK / (fields[0]?.length ?? 1));
    const tasks = Array.from({ length: Math.ceil(seeded.length / size) }, (_, part) => ({
      catalog,
      fields: seeded.slice(part * size, (part + 1) * size),
    }));
    return this.run<Royale>('playRoyales', tasks);
  }

  private async run<Match>(name: string, tasks: PairingTask[] | RoyalesTask[]): Promise<Match[]> {
    const played = tasks.map(async (task) => {
      const matches = (await this.threads.run(task, { name })) as Match[];
      this.onPlayed(matches.length);
      return matches;
    });
    return (await Promise.all(played)).flat();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.threads.destroy();
  }
}
