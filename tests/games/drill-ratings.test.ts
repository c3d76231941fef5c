import { describe, expect, test } from 'vitest';
import { requestAt } from '../../src/core/drill-round.ts';
import { finishJob } from '../../src/core/job.ts';
import { hashText } from '../../src/core/random.ts';
import { DRILL_GAMES } from '../../tools/bench/drills-bots.ts';
import { careerOf, poolOf } from '../../tools/bench/drills-simulation.ts';
import { mean } from '../../tools/bench/report.ts';

/** A link that was sent must go on dealing these. */
const FROZEN_CLIMBS = { mines: 1061710772, slide: 998768447, snake: 3606874754 };
/** The benchmark has them all. */
const PLAYERS = {
  mines: ['single numbers', 'pairs', 'three numbers'],
  slide: ['one tile', 'the method, two moves ahead', 'nine moves ahead'],
  snake: ['two steps ahead', 'eight steps ahead'],
};

describe.each(Object.entries(DRILL_GAMES))('%s', (name, game) => {
  test('players who can do more are rated higher, settle within 30 drills, and then solve 70 to 80%', () => {
    const pool = poolOf(game, 5);
    const shares = [];
    const ratings = PLAYERS[name].map((strength) => {
      const careers = [1, 2, 3].map((seed) => careerOf(game.bots[strength], pool, 130, seed));
      expect(mean(careers.map(({ early, late }) => Math.abs(early - late)))).toBeLessThan(150);
      shares.push(...careers.map(({ solved }) => solved));
      return mean(careers.map(({ late }) => late));
    });
    expect(mean(shares)).toBeGreaterThanOrEqual(0.7);
    expect(mean(shares)).toBeLessThanOrEqual(0.8);
    for (const [index, stronger] of ratings.slice(1).entries()) expect(stronger - ratings[index]).toBeGreaterThan(100);
  });

  test('a climb gets harder, and is the same for a friend', () => {
    const drills = [0, 4, 8, 12, 16].map((index) => finishJob(game.deal(requestAt({ mode: 'climb', seed: 1 }, index))));
    const grades = drills.map(({ grade }) => grade);
    expect(grades).toEqual(grades.toSorted((a, b) => a - b));
    expect([grades[0] <= 500, grades[4] >= 1880]).toEqual([true, true]);
    expect(hashText(JSON.stringify(drills))).toBe(FROZEN_CLIMBS[name]);
  });
});
