// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { stillCounts } from '../../src/app/play/runs/first-try.ts';
import { resultSchema } from '../../src/core/result.ts';
import { readStored } from '../../src/core/stored.ts';
import { onDay, result } from '../core/samples.ts';
import results from './frozen/given-boards.json';

test.each(results)('a stored result of $game knows its board again', (stored) => {
  const earlier = [readStored(resultSchema, stored).value];
  const countsOn = (board: number) =>
    stillCounts(result({ ...onDay('2026-03-09'), game: stored.game, board }), earlier);
  expect([countsOn(stored.board), countsOn(stored.board + 1)]).toEqual([false, true]);
});
