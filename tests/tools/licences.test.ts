import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { licenceNotices } from '../../tools/build/licences.ts';

test('the notices hold the typeface’s licence, and those of the page’s, the workers’ and their packages’ packages', () => {
  const notices = licenceNotices();
  const require = createRequire(import.meta.url);
  expect(notices).toContain(readFileSync(require.resolve('@fontsource-variable/nunito/LICENSE'), 'utf8').trim());
  for (const name of ['jquery', '@exodus/bytes', 'fflate']) expect(notices).toContain(`\n${name}\n===`);
});
