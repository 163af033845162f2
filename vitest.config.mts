import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/unit/**/*.test.ts'],
    setupFiles: ['test/unit/data-folder.ts'],
    // Left to itself, Vitest would use one of two cores.
    maxWorkers: '100%',
    // The limits only catch a hang: no test measures time.
    testTimeout: 240_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 120_000, interval: 10 } },
  },
});
