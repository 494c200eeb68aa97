import { defineConfig } from 'vitest/config';

/** These start no server and mock nothing, so they can share one load of the modules and the content. */
const RULES = ['test/games/!(preparing).test.ts', 'test/errands/grading.test.ts', 'test/ladder/simulation.test.ts'];

const patience = { testTimeout: 120_000, hookTimeout: 120_000, expect: { poll: { timeout: 30_000 } } };

export default defineConfig({
  test: {
    globalSetup: 'test/support/provision.ts',
    reporters: ['default', './test/support/not-run.ts'],
    // Many tests spend their time waiting on other processes.
    maxWorkers: 3,
    projects: [
      { test: { ...patience, name: 'rules', include: RULES, isolate: false } },
      { test: { ...patience, name: 'arena', include: ['test/**/*.test.ts'], exclude: RULES } },
    ],
  },
});
