// @vitest-environment jsdom
import { expect, test, vi } from 'vitest';

const read = vi.hoisted((): string[] => []);

vi.mock('../../src/platform/messages.ts', async (original) => ({
  ...(await original()),
  defineMessages: (owner: string) =>
    new Proxy({}, { get: (words, key) => read.push(`${owner}: ${String(key)}`) && words[key] }),
}));

// Elsewhere the tests have English from the start, which the app has not.
test('no module reads a message as it loads', async () => {
  const modules = import.meta.glob(['../../src/app/**/*.ts', '../../src/games/*/game.ts']);
  for (const load of Object.values(modules)) await load();
  expect(read).toEqual([]);
});
