import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const common = {
  // Generous on purpose: a time-out is there to end a hang, never to judge speed.
  testTimeout: 180_000,
  hookTimeout: 180_000,
  // Files share workers, and so modules that are loaded and a sim that is warm. A test leaves nothing behind.
  isolate: false,
  unstubEnvs: true,
  restoreMocks: true,
  // Node loads the source itself. Vite's runner reaches each import through a getter, which halves the sim's speed.
  // Vitest's own loader is only for mocking modules, which no test does.
  experimental: { viteModuleRunner: false, nodeLoader: false },
};

export default defineConfig({
  test: {
    // Many tests mostly wait for another process, so spare workers keep the cores busy.
    maxWorkers: Math.min(4, availableParallelism() + 2),
    projects: [
      {
        test: {
          ...common,
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/{browser,client,command-line,hosting}/**'],
        },
      },
      {
        test: {
          ...common,
          // The page's modules keep state, and these replace globals.
          name: 'client',
          include: ['tests/client/**/*.test.ts'],
          isolate: true,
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
        },
      },
    ],
  },
});
