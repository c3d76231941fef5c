// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { standingWith } from '../../src/app/home/standing.ts';
import { card } from '../../src/games/slide/index.ts';
import { result } from '../core/samples.ts';

test.each([
  ['a free game that they won', {}, undefined],
  ['a game that the app won', { byApp: true, helped: true }, 1],
  ['a watched game', { purpose: { kind: 'watch' }, counts: false }, 1],
  ['a present', { purpose: { kind: 'present', id: 'gift', words: '' } }, 1],
])('after %s, a newcomer’s next lesson is right', (_, fields, lesson) => {
  expect(standingWith(card, [result({ game: card.id, ...fields })]).nextLesson).toBe(lesson);
});

test('a card’s best is that of the latest free game’s level, and not of a friend’s board', () => {
  const [other, own] = ['3x3', '4x4'].map((level) => result({ game: card.id, level }));
  const rival = { outcome: 'won', time: 1, moves: 1, helped: false };
  const challenge = result({ game: card.id, level: '3x3', purpose: { kind: 'challenge', id: '1', rival } });
  expect(standingWith(card, [other, own, challenge]).best).toBe(own);
});
