import { defineConfig } from 'vitest/config';

// Apart from `npm test`, as an install from git fetches the build's tools and builds.
export default defineConfig({
  test: {
    include: ['tests/browser/package.check.ts'],
    reporters: 'verbose',
    testTimeout: 90_000,
    hookTimeout: 600_000,
  },
});
