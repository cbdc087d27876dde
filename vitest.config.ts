import { defineConfig } from 'vitest/config';

const shared = {
  chaiConfig: { truncateThreshold: 400 },
  testTimeout: 60_000,
  hookTimeout: 60_000,
  setupFiles: ['test/support/setup.ts'],
};
const SPECIAL = ['browser', 'postgres', 'package', 'chaos', 'hosting'];

export default defineConfig({
  test: {
    globalSetup: ['test/support/build.ts'],
    // Tests of whole processes mostly wait, so more workers than cores still pays.
    maxWorkers: 4,
    projects: [
      {
        test: {
          ...shared,
          name: 'node',
          include: ['test/**/*.test.ts'],
          exclude: SPECIAL.map((name) => `test/${name}/**`),
          pool: 'forks',
          isolate: false,
        },
      },
      { test: { ...shared, name: 'hosting', include: ['test/hosting/*.test.ts'] } },
      { test: { ...shared, name: 'browser', include: ['test/browser/*.test.ts'] } },
      { test: { ...shared, name: 'chaos', include: ['test/chaos/*.test.ts'], testTimeout: 300_000 } },
      {
        test: {
          ...shared,
          name: 'package',
          include: ['test/package/*.test.ts'],
          testTimeout: 900_000,
          hookTimeout: 900_000,
        },
      },
      {
        test: {
          ...shared,
          name: 'postgres',
          include: ['test/postgres/*.test.ts', 'test/store/{store,records,ratings,tallies,boards,daily}.test.ts'],
          globalSetup: ['test/support/postgres-setup.ts'],
        },
      },
    ],
  },
});
