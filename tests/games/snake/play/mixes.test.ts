// @vitest-environment jsdom
import fc from 'fast-check';
import $ from 'jquery';
import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { readChallenge, writeChallenge } from '../../../../src/core/challenge.ts';
import { performanceAt } from '../../../../src/core/playhead.ts';
import { Replay } from '../../../../src/core/replay.ts';
import { beats } from '../../../../src/core/result.ts';
import { readLink } from '../../../../src/games/snake/formats/link.ts';
import { linkedDeal, race } from '../../../../src/games/snake/play/deals.ts';
import { PARTS } from '../../../../src/games/snake/rules/mixes.ts';
import { rules } from '../../../../src/games/snake/rules/rules.ts';
import { mixSetting, modeSetting } from '../../../../src/games/snake/settings.ts';
import { levelName } from '../../../../src/games/snake/view/level-name.ts';
import { recentResults } from '../../../../src/platform/storage/results.ts';
import { savesOf, writeSave } from '../../../../src/platform/storage/saves.ts';
import { choose, status } from '../../../app/mount.ts';
import { eating, record, runOf, setupOf, shortOf } from '../games.ts';
import { LEGAL_MIXES, mixSetup, shover } from '../mixes.ts';
import { haveResult, open, pass, resume, type, withFakeTime } from './field.ts';

withFakeTime();

const linked = (query: string) => linkedDeal(new URLSearchParams(query), { seed: 1 });
const counters = () =>
  $('.counters p')
    .get()
    .map(({ textContent }) => textContent);

test.each([
  ['mix=castle', 'rooms+keys-14x20-classic', 'Castle · 14×20 · Steady'],
  ['mix=castle&maze=rings&size=small&speed=fast).', 'rings+keys-10x14-fast', 'Rings + Keys · 10×14 · Fast'],
  [
    'mix=race,Crates+wrap&width=9&height=30',
    'wrap+crates+race-9x30-classic',
    'No edges + Crates + Race to 25 · 9×30 · Steady',
  ],
  ['mix=portals&speed=rising', 'portals-14x20-rising', 'Portals · 14×20 · Rising'],
])('the link %s', (query, key, name) => {
  const level = rules.level(linked(query).value.setup);
  expect([level, levelName(level)]).toEqual([key, name]);
});

test('a link of two sides alone is as it was', () => {
  expect(linked('width=16&height=16').value.setup).toEqual(setupOf({ width: 16, height: 16 }));
});

test.each([
  ['mix=crates,lava', /“mix” cannot be “lava”.*crates/],
  ['mix=', /“mix” cannot be “”/],
  ['maze=moon', /“maze” cannot be “moon”.*garden/],
  ['speed=9', /“speed” cannot be “9”/],
  ['mix=three,five', /both “three” and “five”/],
  ['mix=garden,rings', /both “garden” and “rings”/],
  ['size=small&width=9', /both “size” and “width”/],
  ['maze=rings&width=16&height=16', /A maze needs a field of 10×14/],
  ['mix=keys&width=7&height=16', /width must be .* not “7”/],
  ['mix=keys&width=9', /lacks the field’s “height”/],
])('the link %s is refused with its cause', (query, cause) => {
  expect(linked(query).problem).toMatch(cause);
});

test('any link is refused or gives a sound setup', () => {
  const word = fc.oneof(fc.constantFrom(...PARTS, 'castle', 'small', 'fast', '10', '14'), fc.string());
  const entry = fc.tuple(fc.constantFrom('mix', 'mix', 'maze', 'size', 'speed', 'width', 'height'), word);
  fc.assert(
    fc.property(fc.array(entry, { maxLength: 4 }), (entries) => {
      const link = readLink(new URLSearchParams(entries));
      return !link.ok || v.is(rules.setupSchema, { ...link.value, seed: 1 });
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('each mix has a name of its own, and a strange key is shown as it is', () => {
  const mixes = LEGAL_MIXES.filter((_, index) => index % 7 === 0);
  const names = mixes.map((mix) => levelName(rules.level(mixSetup(mix, 1))));
  expect([new Set(names).size, names.filter((name) => !name.includes('×'))]).toEqual([mixes.length, []]);
  expect(levelName('keys+lava-9x9-fast')).toBe('keys+lava-9x9-fast');
});

test('the switches follow the pictures and the pictures the switches', async () => {
  await open();
  await choose('level');
  $('input[value=barn]')[0].click();
  $('.snake-modes > .key')[0].click();
  const flip = (label: string) =>
    $('label.row')
      .filter((_, row) => row.textContent.startsWith(label))[0]
      .click();
  flip('Beetles');
  expect([mixSetting.get(), $('.snake-modes :checked').length]).toEqual([['three', 'crates', 'moving'], 0]);
  for (const label of ['Beetles', 'Crates', 'No edges']) flip(label);
  $('.choices input[value=none]')[0].click();
  expect([mixSetting.get(), modeSetting.get(), $('.snake-modes :checked').val()]).toEqual([[], 'wrap', 'wrap']);
});

const sprint = (seed: number) => record(mixSetup(['five', 'wrap', 'race'], seed), eating(25));

test('a race counts down, saves each meal, is won at 25 and is filed by its time', async () => {
  const { recording, state } = sprint(1);
  haveResult('five+wrap+race-10x14-quick', undefined, { outcome: 'won', time: 83_000 });
  await resume(shortOf(recording, 100));
  expect(counters()).toEqual(['To go: 1', 'Record: 1:23']);
  await pass(200);
  expect([status(), state.score, counters()[0]]).toEqual(['won', 25, 'To go: 0']);
  const result = recentResults().find(({ id }) => id === 'sample');
  expect([result.outcome, result.time, result.score]).toEqual(['won', recording.time, undefined]);
});

test('a meal of a race is saved and counted as it happens', async () => {
  const { recording } = record(mixSetup(['race'], 1), eating(1), ({ score }) => score === 1);
  await resume(shortOf(recording, 100));
  await pass(150);
  expect([counters(), savesOf('snake')[0].time]).toEqual([['To go: 24'], recording.time]);
});

test('the quicker race wins a challenge, whose link carries the maze and the ghost', async () => {
  const performanceOf = (recording) => performanceAt(rules, Replay.of(rules, recording).end.head);
  const [one, other] = [sprint(1), sprint(2)].map(({ recording }) => performanceOf(recording));
  expect(beats(one, other)).toBe(one.time < other.time);
  const setup = mixSetup(['rings', 'five', 'portals', 'keys', 'crates', 'poison', 'moving', 'race'], 1, 'large');
  const { recording } = record(setup, shover(1));
  const code = await writeChallenge('', runOf(recording, { rules: 3 }), performanceOf(recording));
  expect((await readChallenge(code, 'snake', rules)).value).toMatchObject({ setup, rival: { log: recording.log } });
});

test('the best of a redrawn maze is raced on its own map', async () => {
  const [level, { map }] = [mixSetup(['garden'], 1), mixSetup(['rings'], 1)];
  const bestRun = async () => ({ setup: { ...level, map, seed: 7 }, rival: {} });
  expect((await race(level)({ seed: 2, bestRun })).setup).toMatchObject({ map, seed: 7 });
});

test.each([
  ['>kGo....', /gates are open/],
  ['>c......', /Pushing a crate/],
  ['>co.....', /Score: 2\. The crate squashed the apple/],
  ['>x......', /ate a toadstool/],
])('a step on %s is put into words', async (row, words) => {
  const map = ['........', `...${row}`.slice(0, 8), ...Array(6).fill('........')].join('/');
  writeSave(runOf({ setup: setupOf({ width: 8, height: 8, map }), log: '', time: 0 }, { id: 'drawn', rules: 3 }));
  await open();
  type(' ');
  await vi.dynamicImportSettled();
  await pass(300);
  if (status() === 'lost') await pass(2000);
  expect($('[aria-live], [role=status], .result').text()).toMatch(words);
});
