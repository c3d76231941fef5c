// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readBackup } from '../../src/app/backup/format.ts';
import { importBackup } from '../../src/app/backup/import.ts';
import { loadAllRules } from '../../src/app/games.ts';
import { mangled } from '../core/samples.ts';

const games = await loadAllRules();
const text = readFileSync('tests/app/frozen/backup.json', 'utf8');
const sample = JSON.parse(text);
const read = (content: string, encoding = 'utf8') => readBackup(Buffer.from(content, encoding), games);
const readChanged = (change) => read(JSON.stringify({ ...sample, ...change })).problem;

test.each([
  ['with a byte order mark and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf8'],
  ['on one line', JSON.stringify(sample), 'utf8'],
  ['as UTF-16', `\ufeff${text}`, 'utf16le'],
])('a backup saved %s reads the same', (_, content, encoding) => {
  expect(read(content, encoding)).toEqual({ ok: true, value: read(text).value });
});

test('each refusal names its cause', () => {
  expect(
    [' \n', 'PK\u0003\u0004', '[]', 'null', text.slice(0, 900)].map((content) => read(content).problem.kind),
  ).toEqual(['empty', 'foreign', 'foreign', 'foreign', 'cutOff']);
  const [save] = sample.saves;
  expect(readChanged({ saves: [{ ...save, rules: 99 }] }).kind).toBe('newer');
  expect(readChanged({ saves: [save, { ...save, log: 'A___A' }] })).toEqual({ kind: 'damaged', place: 'saves.1' });
  expect(readChanged({ replays: [{ ...save, setup: {} }] })).toEqual({ kind: 'damaged', place: 'replays.0' });
  expect(readChanged({ results: [{ ...sample.results[0], time: -1 }] })).toEqual({
    kind: 'damaged',
    place: 'results.0.time',
  });
  expect(readChanged({ settings: [{ name: 'sound', format: 1, value: 'loud', changedAt: 1 }] }).place).toBe(
    'settings.0',
  );
});

test('a file past the limit is refused unread', async () => {
  expect(await importBackup({ size: 200 * 2 ** 20 + 1 }, games)).toEqual({
    ok: false,
    problem: 'It is larger than 200 MB.',
  });
});

const verdict = (content: string) => read(content).problem?.kind ?? 'accepted';
const VERDICTS = ['accepted', 'empty', 'foreign', 'cutOff', 'newer', 'damaged'];

test('mangled text is accepted or refused with a reason', () => {
  const property = fc.property(mangled(text), (content) => VERDICTS.includes(verdict(content)));
  fc.assert(property, { numRuns: 400 });
});

test('so is a backup with any one value replaced by any other', () => {
  let values = 0;
  JSON.stringify(sample, (_, value) => {
    values++;
    return value;
  });
  const property = fc.property(fc.nat(values), fc.oneof(fc.jsonValue(), fc.integer()), (place, other) => {
    let seen = 0;
    return VERDICTS.includes(verdict(JSON.stringify(sample, (_, value) => (seen++ === place ? other : value))));
  });
  fc.assert(property, { numRuns: 600 });
});
