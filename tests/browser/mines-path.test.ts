import { expect, test } from 'vitest';
import { cellAt } from '../../tools/browser/play-mines.ts';
import { LESSON_MOVES } from '../games/mines/path/lesson-moves.ts';
import { newPlayer } from './harness.ts';

test('a newcomer goes through the first chapter by touch, and puts its gift to use', async () => {
  const player = await newPlayer({ reducedMotion: 'reduce' });
  await player.visit('#/');
  await player.waitAndTap('a[href="#/mines?stage=1"]');
  for (const [index, moves] of LESSON_MOVES.entries()) {
    await player.see('[data-status=ready] [data-mark=clue]');
    if (index === 2) {
      await player.waitAndTap(cellAt('2,2'));
      await player.seeText('.correction', /that is a mine! Hold your finger on the mine to flag it/);
    }
    for (const move of moves.split(' ')) {
      const cell = cellAt(move.replace('F', ''));
      if (move.startsWith('F')) await player.hold(cell, () => player.see(`${cell}[data-state=flag]`));
      else await player.waitAndTap(cell);
    }
    await player.see('.cheered');
    if (index < LESSON_MOVES.length - 1) await player.press('Next');
  }
  await player.press('Use: Grey classic');
  await player.visit('#/mines?width=9&height=9&mines=10');
  const corners = () => player.page.$eval(cellAt('0,0'), (cell) => getComputedStyle(cell).borderRadius);
  await expect.poll(corners).toBe('0px');
});
