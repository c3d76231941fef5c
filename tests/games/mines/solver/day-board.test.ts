import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { daySeed } from '../../../../src/core/daily.ts';
import { addDays, weekdayOf } from '../../../../src/core/day.ts';
import { writeLog } from '../../../../src/core/log.ts';
import { Random } from '../../../../src/core/random.ts';
import { boardOfRows } from '../../../../src/games/mines/rules/geometry.ts';
import { DIG, moveOf, rules } from '../../../../src/games/mines/rules/rules.ts';
import { boardOf } from '../../../../src/games/mines/rules/setup.ts';
import { dayBoard } from '../../../../src/games/mines/solver/day-board.ts';
import { dealClassic } from '../../../../src/games/mines/solver/dealing/classic.ts';
import { Playthrough } from '../../../../src/games/mines/solver/dealing/playthrough.ts';
import { knowledgeOf } from '../../../../src/games/mines/solver/deduction/knowledge.ts';
import { sightOf } from '../../../../src/games/mines/solver/sight.ts';
import { countStalls } from '../../../../src/games/mines/solver/stalls.ts';
import { expectTopMark } from '../../solutions.ts';

const boardOn = (day: string) => ({ day, ...dayBoard(day, daySeed('mines', day)) });
const year = Array.from({ length: 365 }, (_, day) => boardOn(addDays('2027-01-01', day)));
const onWeekday = (weekday: number) => year.filter(({ day }) => weekdayOf(day) === weekday);

/** Digs only what the numbers on show prove, and stops to think where one number is not enough. */
function solve(setup) {
  const entries = [{ at: 0, action: moveOf(DIG, setup.start) }];
  let state = rules.apply(rules.start(setup), entries[0].action);
  let at = 0;
  while (rules.status(state) === 'playing') {
    const knowledge = knowledgeOf(sightOf(state).position);
    for (knowledge.applyOnes(); knowledge.safeSpots.length === 0; knowledge.applyOnes()) {
      expect(knowledge.applyTwo()).toBe(true);
      at += 1000;
    }
    for (const spot of knowledge.safeSpots) {
      const action = moveOf(DIG, knowledge.cellOf(spot));
      const next = rules.apply(state, action);
      if (!next) continue;
      at += 700;
      entries.push({ at, action });
      state = next;
    }
  }
  return { log: writeLog(entries), time: entries.at(-1).at };
}

test('a year of days’ boards and their pars never changes', () => {
  expect(createHash('sha256').update(JSON.stringify(year)).digest('hex')).toMatchInlineSnapshot(
    `"cbdf98aa56856d5ed03d5a672972ac3e674f35a3c6cd390353bbcaa800b83457"`,
  );
});

test('logic wins each of them for gold, at a pace that a person can keep', () => {
  for (const board of year) expectTopMark(rules, board, solve(board.setup), { least: 700, mean: 700 }, board.day);
});

test('the week has its shape, on any date', () => {
  const stalls = (weekday: number) => onWeekday(weekday).map(({ setup }) => countStalls(boardOf(setup), setup.start));
  expect([Math.max(...stalls(0)), Math.min(...stalls(3)), Math.min(...stalls(6))]).toEqual([0, 2, 4]);
  expect([...onWeekday(1), ...onWeekday(5)].every(({ setup }) => setup.grid === 'hex')).toBe(true);
  expect(
    new Set(
      onWeekday(4)
        .slice(0, 12)
        .map(({ setup }) => setup.shape),
    ).size,
  ).toBe(12);
  const far = ['0001-01-05', '1969-12-26', '9999-12-31'].map(boardOn);
  expect([...year, ...far].filter(({ setup }) => !v.is(rules.setupSchema, setup))).toEqual([]);
});

test('stalls are counted on just the boards that two numbers clear, and are the same in a mirror', () => {
  expect(countStalls(boardOfRows(['...', '...', '*.*']), 0)).toBe(1);
  const spec = { width: 9, height: 9, mineCount: 14 };
  for (let seed = 0; seed < 300; seed++) {
    const board = dealClassic(spec, 40, new Random(seed));
    const play = new Playthrough(spec);
    play.lay(board);
    play.begin(40);
    play.advance('two');
    const stalls = countStalls(board, 40);
    expect(stalls === undefined ? 'stuck' : stalls > 0).toBe(play.cleared ? play.used.has('two') : 'stuck');
    expect(countStalls({ ...board, mines: board.mines.toReversed() }, 40)).toBe(stalls);
  }
});
