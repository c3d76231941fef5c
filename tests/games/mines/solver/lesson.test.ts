import { expect, test } from 'vitest';
import { sightOf } from '../../../../src/games/mines/solver/sight.ts';
import { SKILLS } from '../../../../src/games/mines/solver/skills.ts';
import { lessonsMet } from '../hinted-games.ts';
import { certainly, checkName, checkWalk } from './checker.ts';
import { around } from './reference.ts';

const met = lessonsMet(80).map(({ lesson, cell, state }) => {
  const { position, flags } = sightOf(state);
  const touched = lesson.walk.flatMap(({ clues }) => clues.flatMap((clue) => around(position, clue.cell)));
  const used = flags.filter((flag) => lesson.skill === 'count' || touched.includes(flag));
  return { lesson, cell, position, flags: certainly(position, 1, used) };
});

test('each line of a walk and each name follows from what is shown, and the walk ends at the hinted cell', () => {
  for (const { lesson, cell, position, flags } of met) {
    const proven = checkWalk(position, flags, lesson.walk);
    expect([lesson.walk.at(-1).safe, proven.get(cell)]).toEqual([[cell], 0]);
    checkName(position, proven, lesson);
  }
  expect(new Set(met.map(({ lesson }) => lesson.skill))).toEqual(new Set(SKILLS));
  expect(new Set(met.flatMap(({ lesson }) => lesson.walk.map(({ kind }) => kind))).size).toBe(17);
  const hasCases = ({ lesson }) =>
    lesson.walk
      .map(({ kind }) => kind)
      .join()
      .match(/suppose(?!.*refuted.*suppose).*refuted.*refuted/);
  expect(met.some(hasCases)).toBe(true);
});

test('the checker refuses a walk that lacks a line, and a name that is not on the board', () => {
  const chain = met.find(({ lesson }) => lesson.skill === 'chain' && lesson.walk[0].kind === 'suppose');
  expect(() => checkWalk(chain.position, chain.flags, chain.lesson.walk.toSpliced(1, 1))).toThrow();
  const { lesson, position, flags } = met.find((each) => each.lesson.skill === '1-2');
  expect(() => checkName(position, checkWalk(position, flags, lesson.walk), { ...lesson, skill: '1-1' })).toThrow();
});
