// @vitest-environment jsdom
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { dailyStreak, firstTries } from '../../src/core/daily.ts';
import { addDays } from '../../src/core/day.ts';
import { Random } from '../../src/core/random.ts';
import { bestOf, isRanked, mergeResults, ofLevel, type Result } from '../../src/core/result.ts';
import { starsIn } from '../../src/core/stars.ts';
import { levelStats, trimmedAverage, winStreak } from '../../src/core/stats.ts';
import { onDay, onOldDaily, onStage, result } from '../core/samples.ts';
import { flushLocalStorage, launch, newDevice, runAfter } from './device.ts';

const DAYS = Array.from({ length: 45 }, (_, index) => addDays('2027-01-31', -index));
const TOPICS = ['count 10', 'count scored', 'count today', 'count daily', '2026-12', '2027-01'];

/** Of any purpose. Nearly all are wins, so that streaks reach back past what is kept. */
function anyResult(random: Random, fields: Partial<Result>): Result {
  const day = DAYS[random.below(DAYS.length)];
  const kinds = [
    {},
    {},
    {},
    { level: 'scored', score: random.below(30), outcome: 'lost' },
    { ...onDay(day), ...(random.below(4) === 0 && { outcome: 'lost' }) },
    onOldDaily(day),
    onStage(`stage-${random.below(9)}`),
    { purpose: { kind: 'given' } },
  ];
  return result({
    time: random.below(12) * 1000,
    outcome: random.below(150) > 0 ? 'won' : 'abandoned',
    counts: random.below(10) > 0,
    helped: random.below(10) === 0,
    ...kinds[random.below(kinds.length)],
    ...fields,
  });
}

/** All that home, a result's sheet and the puzzle's review ask. */
function answers({ items, summary }, streakOf = (level) => winStreak(level, summary)) {
  const tries = firstTries(items);
  const levels = ['10', 'scored', 'today', 'daily'].map((level) => ofLevel(items, 'count', level));
  return {
    days: DAYS.map((day) => [tries.get(day), dailyStreak(tries, day, summary)]),
    stars: starsIn('count', items),
    levels: levels.map((level) => ({
      best: bestOf(level),
      streak: streakOf(level),
      averages: [5, 100].map((count) => trimmedAverage(level, count)),
      wins: level.filter((each) => isRanked(each) && each.outcome === 'won' && each.level === '10').slice(-21),
    })),
  };
}

const truthOf = (results) => answers({ items: mergeResults(results) }, (level) => levelStats(level).streak);

const readsBatches = () => {
  const { calls } = vi.spyOn(IDBObjectStore.prototype, 'getAll').mockClear().mock;
  return () => calls.some(([range]) => range.lower.startsWith('results:'));
};

async function deviceWith(results: Result[]) {
  const app = await launch();
  await app.changeDatabaseOrThrow(app.newBatches(results));
  await app.readExcerpt(TOPICS);
  return app;
}

const history = (random: Random, length: number) =>
  Array.from({ length }, (_, index) => anyResult(random, { endedAt: 1000 + (index >> 1) }));

const HEAD = 'pocket-classics:summary';
const spoilt = (text: string) => text.replace(/(?<=:)\d{4}\b/, '1001');

const STEPS = [
  'play',
  'play',
  'playMany',
  'twin',
  'older',
  'batch',
  'lose',
  'spoil',
  'spoilHead',
  'flush',
  'kill',
  'reload',
];

test('whatever happens to the stores, the summary answers as all the results do', async () => {
  const steps = fc.array(fc.constantFrom(...STEPS), { minLength: 6, maxLength: 10 });
  const property = fc.asyncProperty(fc.nat(), steps, async (seed, played) => {
    newDevice();
    const random = new Random(seed);
    const pick = (list) => list[random.below(list.length)];
    const all = history(random, random.between(150, 800));
    let app = await deviceWith(all);
    let kill = flushLocalStorage();
    let now = 5000;
    const add = (fields) => {
      const added = anyResult(random, { endedAt: ++now, ...fields });
      all.push(added);
      app.addResult(added);
    };
    for (const step of played) {
      const key = pick(await app.databaseKeys('summary'));
      if (step === 'play') add({});
      if (step === 'playMany') for (let game = 0; game < 110; game++) add({ level: '10', purpose: { kind: 'free' } });
      if (step === 'twin')
        add({ id: (all.find(({ outcome }) => outcome === 'abandoned' && random.below(2)) ?? pick(all)).id });
      if (step === 'older') add({ endedAt: random.below(1400) });
      if (step === 'batch') {
        const batch = history(random, 20);
        all.push(...batch);
        await app.changeDatabaseOrThrow(app.newBatches(batch));
      }
      if (step === 'lose' && key) await app.changeDatabaseOrThrow([[key, undefined]]);
      if (step === 'spoil' && key) {
        const [value] = await app.databaseValues([key]);
        const marks = [new ArrayBuffer(random.below(9)), new ArrayBuffer(value?.byteLength ?? 0)];
        await app.changeDatabaseOrThrow([[key, pick([spoilt(String(value)), ...marks, null])]]);
      }
      if (step === 'spoilHead') {
        const head = localStorage.getItem(HEAD) ?? '';
        localStorage.setItem(HEAD, pick([spoilt(head), head.slice(9), 'null', '{"head":"7","check":7,"atHand":7}']));
      }
      await app.settle();
      if (app.needsShelving()) await app.shelveResults();
      if (step === 'flush') kill = flushLocalStorage();
      if (step === 'kill') kill();
      if (step === 'kill' || step === 'reload') app = await launch();

      expect(answers(await app.readExcerpt(TOPICS)), step).toEqual(truthOf(all));
      const hasRead = readsBatches();
      expect([answers(await app.readExcerpt(TOPICS)), hasRead()], `after ${step}`).toEqual([truthOf(all), false]);
    }
    expect([await app.allResults(), app.troubles]).toEqual([mergeResults(all), []]);
  });
  await fc.assert(property, { numRuns: 12, examples: [[1, STEPS]] });
});

test('with more stages won than are recent, only every hundredth game reads the history', async () => {
  const stages = Array.from({ length: 150 }, (_, index) => result(onStage(`stage-${index}`)));
  const app = await deviceWith([...stages, ...Array.from({ length: 400 }, () => result())]);
  const reads = [];
  for (let game = 1; game <= 101; game++) {
    const hasRead = readsBatches();
    const own = result();
    await app.fileRun(runAfter(own.id, 1), own);
    await app.readExcerpt(['count 10']);
    if (hasRead()) reads.push(game);
  }
  expect(reads).toEqual([100]);
});

test('a stage that is bettered is still known to have been won before', async () => {
  const earlier = result({ ...onStage('first'), helped: true });
  const app = await deviceWith([earlier, ...Array.from({ length: 400 }, () => result())]);
  const better = result(onStage('first'));
  app.addResult(better);
  const { items, summary } = await app.readExcerpt(['count path'], better);
  const others = items.filter(({ id }) => id !== better.id);
  expect([summary !== undefined, starsIn('count', others).get('first')]).toEqual([true, 1]);
});

test('localStorage alone has the streak, the latest days and the stars for home’s first drawing', async () => {
  const days = DAYS.toReversed().map((day) => result(onDay(day)));
  const all = [result(onStage('one')), ...days, ...Array.from({ length: 400 }, () => result())];
  await deviceWith(all);
  const known = answers((await import('../../src/platform/storage/summary.ts')).excerptAtHand());
  expect([known.days.slice(0, 30), known.stars]).toEqual([truthOf(all).days.slice(0, 30), truthOf(all).stars]);
});

test('a result that the summary has taken in is shown with all the others', async () => {
  const results = history(new Random(1), 400);
  const app = await deviceWith(results);
  expect(await app.readExcerpt(TOPICS, results[399])).toEqual({ items: mergeResults(results), isWhole: true });
});

test('an earlier release’s one large batch is cut up, and summarised at the first reading', async () => {
  const results = Array.from({ length: 1200 }, () => result());
  const stored = results.map(({ purpose: _purpose, counts: _counts, ...rest }) => ({
    ...rest,
    format: 1,
    origin: 'dealt',
  }));
  const app = await launch();
  await app.changeDatabaseOrThrow([['results:old', { format: 1, results: stored }]]);
  await app.readExcerpt([]);
  const { summary } = await app.readExcerpt([]);
  expect([summary.winStreaks, (await app.databaseKeys('results:')).length]).toEqual([{ 'count 10': 1200 }, 3]);
  expect(await app.allResults()).toEqual(results);
});

test('a batch that is mended makes the summary stale', async () => {
  const app = await deviceWith(Array.from({ length: 400 }, () => result()));
  const [[key, batch]] = await app.databaseEntries('results:');
  await app.changeDatabaseOrThrow([[key, { ...batch, results: batch.results.with(5, 'torn') }]]);
  await app.allResults();
  const { items, summary } = await app.readExcerpt(['count 10']);
  expect(winStreak(items, summary)).toBe(399);
});

test.each(['getAll', 'put'])(
  'an erasure takes the summary, and shelving that is at a %s brings nothing back',
  async (request) => {
    const app = await deviceWith(history(new Random(1), 900));
    await app.settle();
    const original = IDBObjectStore.prototype[request];
    await new Promise((resolve) => {
      vi.spyOn(IDBObjectStore.prototype, request).mockImplementationOnce(function (...args) {
        resolve(app.eraseEverything());
        return original.apply(this, args);
      });
      void app.shelveResults();
    });
    await app.settle();
    expect([await app.databaseKeys(''), Object.keys(localStorage)]).toEqual([['erasure'], ['pocket-classics:erasure']]);
  },
);
