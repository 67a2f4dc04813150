import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    // Generous on purpose: a time-out is there to end a hang, never to judge speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
