import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The limits only catch a hang: no test measures time.
  test: { include: ['test/unit/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
});
