import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { asGrade } from '../../src/core/grade.ts';
import { additionsTo, mergeLogbooks, nextTryAt, pageSchema, readPage, writePages } from '../../src/core/logbook.ts';
import { afterTry, FIRST_RATING, pointsAlong, strongestAndWeakest } from '../../src/core/rating.ts';

const tried = (fields = {}) => ({ at: 1, drill: 1, skill: 'a', grade: 800, isSolved: true, ...fields });
const bookOf = (tries, bests = { climb: 0, rush: 0 }) => ({ game: 'count', tries, bests });
const merged = (...books) => mergeLogbooks('count', books);

const tries = fc.record({
  at: fc.oneof(fc.nat(3), fc.integer({ min: 0, max: 2 ** 32 - 1 })),
  drill: fc.oneof(fc.nat(3), fc.integer({ min: 0, max: 2 ** 32 - 1 })),
  skill: fc.constantFrom('a', 'b', '1-2'),
  grade: fc.nat(6000).map(asGrade),
  isSolved: fc.boolean(),
});
const books = fc
  .tuple(fc.array(tries), fc.record({ climb: fc.nat(30), rush: fc.nat(30) }))
  .map(([list, bests]) => bookOf(list, bests));

test('a try moves the rating by much at first and then by less, and a miss by three times a success', () => {
  let rating = FIRST_RATING;
  const changes = Array.from({ length: 400 }, (_, index) => {
    const { points } = rating;
    rating = afterTry(rating, { grade: points, isSolved: index % 4 < 3 });
    return rating.points - points;
  });
  expect([changes.slice(0, 4), changes.slice(-4)]).toEqual([
    [180, 169, 160, -131],
    [8, 8, 8, -24],
  ]);
});

test('a beginner’s misses cost a tenth each, down to the easiest grade', () => {
  const misses = Array.from({ length: 8 }, () => tried({ grade: 400, isSolved: false }));
  expect(pointsAlong(misses)).toEqual([800, 720, 648, 583, 525, 473, 426, 400, 400]);
});

test('a success never lowers the rating, and a miss never raises it', () => {
  fc.assert(
    fc.property(fc.array(tries), (list) => {
      const along = pointsAlong(list);
      return list.every(({ isSolved }, index) => (along[index + 1] - along[index]) * (isSolved ? 1 : -1) >= 0);
    }),
  );
});

test('logbooks merge in any order, count nothing twice, and survive their pages', () => {
  fc.assert(
    fc.property(books, books, books, (a, b, c) => {
      const all = merged(a, b, c);
      expect(merged(merged(c, a), merged(b, c), a)).toEqual(all);
      expect(new Set(all.tries.map(({ drill }) => drill)).size).toBe(all.tries.length);
      expect(merged(a, additionsTo(merged(a), merged(b, c)) ?? a)).toEqual(all);
      const pages = v.parse(v.array(pageSchema), JSON.parse(JSON.stringify(writePages(all))));
      expect(merged(...pages.map(readPage))).toEqual(all);
      expect(additionsTo(all, merged(...pages.map(readPage)))).toBeUndefined();
    }),
  );
});

test('a success replaces the miss that was written as it began, and no earlier one', () => {
  const miss = bookOf([tried({ isSolved: false })]);
  expect(merged(miss, bookOf([tried()])).tries).toEqual([tried()]);
  expect(merged(miss, bookOf([tried({ at: 2 })])).tries).toEqual(miss.tries);
});

test('a long logbook, or one with very many skills, takes several pages', () => {
  for (const skills of [3, 300]) {
    const book = bookOf(Array.from({ length: 2500 }, (_, at) => tried({ at, drill: at, skill: `${at % skills}` })));
    const pages = v.parse(v.array(pageSchema), writePages(book));
    expect([pages.length > 2, merged(...pages.map(readPage))]).toEqual([true, book]);
  }
});

test.each([{ tries: 'AAAA' }, { tries: '!' }, { skills: [] }])('a page with %o is refused', (damage) => {
  expect(v.is(pageSchema, { ...writePages(bookOf([tried()]))[0], ...damage })).toBe(false);
});

test('a new try comes last, whatever the clock says', () => {
  expect([nextTryAt(tried({ at: 50 }), 7000), nextTryAt(undefined, 7000)]).toEqual([51, 7]);
  expect(nextTryAt(undefined, 8e15)).toBeLessThan(2 ** 32);
});

test('the strongest and the weakest skill need three tries each, and a difference', () => {
  const of = (skill: string, answers: string) =>
    [...answers].map((answer) => tried({ skill, isSolved: answer === '1' }));
  expect(strongestAndWeakest([...of('a', '111'), ...of('b', '00')])).toBeUndefined();
  expect(strongestAndWeakest([...of('a', '111'), ...of('b', '1111')])).toBeUndefined();
  expect(strongestAndWeakest([...of('a', '101'), ...of('b', '1111'), ...of('c', '0010')])).toEqual([
    { skill: 'b', solved: 4, tried: 4 },
    { skill: 'c', solved: 1, tried: 4 },
  ]);
});
