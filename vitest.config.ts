import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const common = {
  // Generous on purpose: a time-out is there to end a hang, never to judge speed.
  testTimeout: 180_000,
  hookTimeout: 180_000,
  // Node loads the source itself. Vite's runner reaches each import through a getter, which halves the sim's speed.
  experimental: { viteModuleRunner: false },
};

export default defineConfig({
  test: {
    // Many tests mostly wait for another process, so a spare worker keeps the cores busy.
    maxWorkers: Math.min(4, availableParallelism() + 1),
    projects: [
      {
        test: {
          ...common,
          // These keep no state, so their files share workers, and so a sim that is already warm.
          name: 'pure',
          include: ['tests/{assets,shared}/**/*.test.ts'],
          isolate: false,
        },
      },
      {
        test: {
          ...common,
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/{assets,browser,command-line,hosting,shared}/**'],
        },
      },
      {
        test: {
          ...common,
          // The store's tests run here too, and so on both databases.
          name: 'postgres',
          include: [
            'tests/{hosting,server/store}/**/*.test.ts',
            'tests/server/stored-data.test.ts',
          ],
          exclude: ['tests/server/store/open-store.test.ts'],
          globalSetup: 'tests/fixtures/postgres-server.ts',
        },
      },
      {
        test: {
          ...common,
          name: 'command-line',
          include: ['tests/command-line/**/*.test.ts'],
          globalSetup: 'tests/fixtures/build.ts',
        },
      },
      {
        test: {
          ...common,
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          globalSetup: ['tests/fixtures/build.ts', 'tests/fixtures/postgres-server.ts'],
          expect: { poll: { timeout: 60_000 } },
          // Without a graphics card one page of WebGL fills a core, so these run last, two at a time.
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
