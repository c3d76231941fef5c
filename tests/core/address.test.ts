import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAddress } from '../../src/core/address.ts';
import { readLink } from '../../src/games/mines/formats/link.ts';
import { boardOfRows } from '../../src/games/mines/rules/geometry.ts';

const LINKS = [
  '#/',
  '#/mines',
  '#/records',
  '#/mines?today=2026-12-28',
  '#/mines?stage=13',
  '#/mines?grid=hex&width=9&height=9&mines=10',
  '#/slide?width=3&tiles=1,2,3,4,0,5',
  '#/snake?players=2&mix=wrap,portals',
  '#/snake?challenge=eJy-_rVk0a1b2c3',
  '#/slide?practice=0abc123&step=4',
  '#/replay?run=foreign-0abc123&at=mistake',
  '#/path?game=slide',
  '#/drills?game=mines&skill=one-two',
];

const tails = fc.constantFrom(
  '',
  '.',
  ').',
  '!',
  '?',
  '...',
  '…',
  ',',
  '"',
  '”',
  '>',
  '**',
  '_',
  '/',
  ' ',
  '。',
  '😀',
  '\u200b',
);
const trackers = fc.constantFrom('', '?utm_source=x', '&utm_source=x&utm_medium=y', '?fbclid=Iw_-1', '?si=1', '#_=_');
const escapings = fc.array(
  fc.constantFrom<(link: string) => string>(
    (link) => link.replaceAll('&', '&amp;'),
    (link) => `#${encodeURIComponent(link.slice(1))}`,
    (link) => link.replaceAll(',', '%2C').replaceAll('%', '%25'),
  ),
  { maxLength: 3 },
);

/** As a browser hands it to the page. */
const spoilt = (link: string, tails = fc.constant('')) =>
  fc.tuple(trackers, escapings, tails, fc.boolean()).map(([tracker, escapes, tail, isTailLast]) => {
    const tracked = isTailLast ? link + tracker + tail : link + tail + tracker;
    return new URL(
      escapes.reduce((text, step) => step(text), tracked),
      'https://example.org/',
    ).hash;
  });

test.each(LINKS)('%s leads to the same place, whatever a chat does to it', (link) => {
  const [name, query = ''] = link.slice(2).split('?');
  const expected = { name, query: new URLSearchParams(query).toString() };
  fc.assert(
    fc.property(spoilt(link, tails), (hash) => void expect(readAddress(hash)).toEqual(expected)),
    { numRuns: 300 },
  );
});

test.each([
  ['..*.', '....', '*...'],
  ['..', '.*'],
  ['-.*', '..-'],
])('the rows %s… keep their last cells and no more', (...rows) => {
  const punctuation = tails.filter((tail) => !tail.includes('*'));
  fc.assert(
    fc.property(spoilt(`#/mines?rows=${rows}`, punctuation), (hash) => {
      expect(readLink(new URLSearchParams(readAddress(hash).query)).value).toEqual(boardOfRows(rows));
    }),
    { numRuns: 300 },
  );
});

test('what is wrong with a link itself stays to be told', () => {
  expect(readAddress('#/minez?width=-&heigth=9x')).toEqual({ name: 'minez', query: 'width=-&heigth=9x' });
  expect(readAddress('#/mines/other').name).toBe('mines/other');
});
