// @vitest-environment jsdom
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { wordmark } from '../../src/ui/look/wordmark.ts';

test('the wordmark is a small picture with the app’s name', () => {
  const mark = wordmark();
  expect([mark.attr('role'), mark.attr('aria-label')]).toEqual(['img', 'Pocket Classics']);
  expect(gzipSync(mark[0].outerHTML).length).toBeLessThan(1500);
});
