import type { Logger } from 'pino';
import type { Content } from '../../../shared/engine/rules/content.ts';
import { oncePer } from '../../../shared/memoised.ts';
import type { Store } from '../../store/operations.ts';
import { Thread } from '../../thread.ts';
import { type Contest, fingerprintOf, kitKeyOf } from './contest.ts';
import type { Lesson } from './lesson-worker.ts';
import { knowsSetting, merged, type Model } from './model.ts';
import { type SampleSet, DUELS, ROUND } from './sample-sets.ts';

/** They are learned together, since a match can have several of them in it. */
const WEAPONS_A_LESSON = 8;
const LONGEST_LESSON_MS = 3 * 3_600_000;

export interface Syllabus {
  forWeapons(count: number): SampleSet[];
  matchesForSetting(fighters: number): number;
}

const SYLLABUS: Syllabus = {
  // Each new weapon gets into about 10,000 matches.
  forWeapons: (count) => Array.from({ length: 3 + 2 * count }, () => [...ROUND, DUELS]).flat(),
  // A large field costs more, and has more weapons in it to learn from.
  matchesForSetting: (fighters) => Math.min(8000, Math.round(160_000 / fighters)),
};

export interface LearnerParts {
  shipped: Model;
  catalog: () => Promise<Content>;
  store: Pick<Store, 'listLessons' | 'saveLesson'>;
  log: Logger;
  syllabus?: Syllabus;
}

const keysIn = oncePer((catalog: Content) =>
  catalog.weapons.map(({ id }) => ({ id, key: kitKeyOf(catalog, { weapon: id }) })),
);

/** Adds packs' weapons and hosts' settings to the shipped model, with CPU that nothing else wants. */
export class Learner implements AsyncDisposable {
  model: Model;
  /** Resolves when it has nothing left to learn. */
  idle = Promise.resolve();
  private readonly parts: LearnerParts;
  /** Names the shipped model, without which what was learned on top of it means nothing. */
  private readonly basis: string;
  private readonly thread = new Thread<Lesson, Model>('betting/odds/lesson-worker', {
    lowPriority: true,
  });
  /** Kit keys and settings that have had their lesson, so that one which fails is not run for ever. */
  private readonly tried = new Set<string>();
  private wantedSetting: Contest | undefined;
  private busy = false;
  private closed = false;

  constructor(parts: LearnerParts) {
    this.parts = parts;
    this.model = parts.shipped;
    this.basis = fingerprintOf(parts.shipped);
  }

  /** Takes up what this server, or another of its cluster, has learned before. */
  async recall(): Promise<void> {
    const lessons = await this.parts.store.listLessons(this.basis).catch(() => []);
    this.model = merged(this.model, ...lessons.map((lesson) => JSON.parse(lesson) as Model));
  }

  /** Starts on whatever the model lacks, of the weapons in play or of this match's setting. */
  prompt(contest: Contest): void {
    if (!knowsSetting(this.model, contest)) this.wantedSetting = contest;
    if (this.busy || this.closed) return;
    this.busy = true;
    this.idle = this.catchUp()
      .catch((error: unknown) => {
        if (!this.closed) this.parts.log.warn(error, 'Some chances could not be learned');
      })
      .finally(() => (this.busy = false));
  }

  [Symbol.asyncDispose](): Promise<void> {
    this.closed = true;
    return this.thread[Symbol.asyncDispose]();
  }

  private async catchUp(): Promise<void> {
    const { catalog, store, log } = this.parts;
    while (this.nextLesson(await catalog())) {
      await this.recall();
      const next = this.nextLesson(await catalog());
      if (!next || this.closed) return;
      for (const subject of next.subjects) this.tried.add(subject);
      const signal = AbortSignal.timeout(LONGEST_LESSON_MS);
      const learned = await this.thread.run(next.lesson, signal);
      this.model = merged(this.model, learned);
      log.info({ weapons: next.lesson.featured }, 'The house has learned more chances');
      const row = {
        id: fingerprintOf(next.subjects),
        basis: this.basis,
        model: JSON.stringify(learned),
      };
      // Without the store, it is learned again after the next start.
      await store.saveLesson(row).catch(() => {});
    }
  }

  private nextLesson(catalog: Content): { subjects: string[]; lesson: Lesson } | undefined {
    const { model, tried, wantedSetting: setting } = this;
    const { syllabus = SYLLABUS } = this.parts;
    const weapons = keysIn(catalog);
    const known = weapons.filter(({ key }) => key in model.weapons).map(({ id }) => id);
    const fresh = weapons
      .filter(({ key }) => !(key in model.weapons) && !tried.has(key))
      .slice(0, WEAPONS_A_LESSON);
    if (fresh.length > 0) {
      const featured = fresh.map(({ id }) => id);
      const batches = syllabus.forWeapons(fresh.length);
      const lesson = { model, catalog, batches, featured, roster: [...known, ...featured] };
      return { subjects: fresh.map(({ key }) => key), lesson };
    }

    if (!setting || knowsSetting(model, setting) || known.length === 0) return undefined;
    const { mode, options, sides } = setting;
    const size = sides.flat().length;
    const name = JSON.stringify([mode, options, size, setting.arena]);
    if (tried.has(name)) return undefined;
    const matches = syllabus.matchesForSetting(size);
    const batches: SampleSet[] = [{ name, mode, options, fighters: [size, size], matches }];
    return { subjects: [name], lesson: { model, catalog, batches, roster: known } };
  }
}
