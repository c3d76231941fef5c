import { expect, test } from 'vitest';
import { licenceNotices } from '../../tools/build/licences.ts';

test('the notices hold the typeface’s licence, and those of the page’s, the workers’ and their packages’ packages', () => {
  const notices = licenceNotices();
  expect(notices).toContain('SIL OPEN FONT LICENSE Version 1.1');
  for (const name of ['jquery', '@exodus/bytes', 'fflate']) expect(notices).toContain(`\n${name}\n===`);
});
