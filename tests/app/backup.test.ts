// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readingBackup } from '../../src/app/backup/format.ts';
import { importBackup } from '../../src/app/backup/import.ts';
import { splitBackup } from '../../src/app/backup/split.ts';
import { loadAllRules } from '../../src/app/games.ts';
import { finishJob } from '../../src/core/job.ts';
import { parseJson } from '../../src/core/stored.ts';
import { mangled } from '../core/samples.ts';

const games = await loadAllRules();
const text = readFileSync('tests/app/frozen/backup.json', 'utf8');
const sample = JSON.parse(text);
const read = (content: string, encoding = 'utf8') => finishJob(readingBackup(Buffer.from(content, encoding), games));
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
const LISTS = ['settings', 'results', 'saves', 'replays', 'photos', 'aside'];

test('a backup that is cut off anywhere after its name is called cut off', () => {
  const lengths = fc.integer({ min: text.indexOf('classics') + 8, max: text.trimEnd().length - 1 });
  fc.assert(fc.property(lengths, (length) => verdict(text.slice(0, length)) === 'cutOff'));
});

test('mangled text that is no JSON is refused as such, and what is accepted has lost no entry', () => {
  const property = fc.property(mangled(text), (content) => {
    const file = parseJson(content);
    if (file === undefined) {
      const unnamed = content.trim() === '' ? 'empty' : 'foreign';
      expect(verdict(content)).toBe(content.includes('pocket-classics') ? 'cutOff' : unnamed);
      return;
    }
    const { ok, value, problem } = read(content);
    if (ok) expect(LISTS.map((list) => value[list].length)).toEqual(LISTS.map((list) => file[list].length));
    else expect(problem.kind).toMatch(file.app === sample.app ? /damaged|newer/ : /foreign/);
  });
  fc.assert(property, { numRuns: 400 });
});

/** The path of each field of each entry, with the sample changed there. */
const fields = LISTS.flatMap((list) =>
  sample[list].flatMap((entry, index) => Object.keys(entry).map((field) => ({ list, index, field }))),
);
const withField = ({ list, index, field }, value) =>
  readChanged({ [list]: sample[list].with(index, { ...sample[list][index], [field]: value }) });

test('any field that is given a value of another type is refused, at its own entry', () => {
  const typeOf = (value) => (value === null ? 'null' : typeof value);
  // A setting may be null, or belong to another release, and may then hold anything.
  const typed = fields.filter(({ list, field }) => list !== 'settings' || field !== 'value');
  const property = fc.property(fc.constantFrom(...typed), fc.jsonValue({ maxDepth: 1 }), (place, other) => {
    fc.pre(typeOf(other) !== typeOf(sample[place.list][place.index][place.field]));
    const entry = new RegExp(`^${place.list}\\.${place.index}\\b`);
    expect(withField(place, other)).toEqual({ kind: 'damaged', place: expect.stringMatching(entry) });
  });
  fc.assert(property, { numRuns: 600 });
});

test('any date, name or field of a later release is accepted', () => {
  const free = fields.filter(({ list, field }) => /At$/.test(field) || (list === 'photos' && field === 'name'));
  const dates = fc.integer({ min: 0, max: 8.64e15 });
  const property = fc.property(fc.constantFrom(...free), dates, fc.string(), (place, date, name) => {
    expect(withField(place, place.field === 'name' ? name : date)).toBeUndefined();
    expect(withField({ ...place, field: 'later' }, name)).toBeUndefined();
  });
  fc.assert(property);
});

test('any number of saves is accepted, and a damaged one among them is not', () => {
  const saves = Array.from({ length: 150 }, (_, index) => ({ ...sample.saves[0], id: `save-${index}` }));
  expect(readChanged({ saves })).toBeUndefined();
  expect(readChanged({ saves: [...saves, { ...saves[0], setup: {} }] })).toEqual({
    kind: 'damaged',
    place: 'saves.150',
  });
});

test('a backup is split into files within the limit, which each restore and together lack nothing', async () => {
  const photo = (name: string, index: number) => ({ ...sample.photos[0], id: `photo-${index}`, name, bytes: 'AAEC' });
  const names = fc.array(fc.string({ unit: 'binary', maxLength: 400, size: 'max' }), { maxLength: 40, size: 'max' });
  const property = fc.asyncProperty(names, fc.integer({ min: 4000, max: 40_000 }), async (photoNames, limit) => {
    const content = { ...read(text).value, photos: photoNames.map(photo) };
    const files = await Promise.all(finishJob(splitBackup(content, limit)).map((file) => file.text()));
    for (const file of files) expect([Buffer.byteLength(file) <= limit, verdict(file)]).toEqual([true, 'accepted']);
    for (const list of LISTS) expect(files.flatMap((file) => JSON.parse(file)[list])).toEqual(content[list]);
    if (Buffer.byteLength(JSON.stringify(content)) < limit - 10) expect(files).toHaveLength(1);
  });
  await fc.assert(property, { numRuns: 40 });
});
