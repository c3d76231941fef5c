import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DOWN, RIGHT, UP } from '../../../../src/games/snake/rules/geometry.ts';
import { isNearMiss } from '../../../../src/games/snake/rules/near-miss.ts';
import { rules } from '../../../../src/games/snake/rules/rules.ts';
import { MODES } from '../../../../src/games/snake/rules/setup.ts';
import { eating, record, setupOf } from '../games.ts';

const stepped = (state, heading: number) => rules.ticks.step({ ...state, turns: [heading] });

/** On a 10×10 field, cell 59 is at the right edge, in row 5. */
function heading(right: number[], more = {}, mode = 'classic') {
  const start = rules.start(setupOf({ mode }));
  return { ...start, status: 'playing', steps: 9, food: [0], body: Uint16Array.from(right), ...more };
}
const AT_EDGE = [59, 58, 57, 56];

test.each([
  ['from the edge', heading(AT_EDGE), UP, true],
  ['from a wall', heading([55, 54, 53, 52], { walls: [56] }), DOWN, true],
  ['from its own body', heading([55, 54, 53, 52, 62, 63, 64, 65, 66, 56, 46], { score: 7 }), UP, true],
  ['from a tail that is leaving', heading([55, 54, 53, 52, 62, 63, 64, 65, 66, 56], { score: 6 }), UP, false],
  ['a cell early', heading([58, 57, 56, 55]), UP, false],
  ['too late', heading(AT_EDGE), RIGHT, false],
  ['into a wall', heading(AT_EDGE, { walls: [49] }), UP, false],
  ['straight after another', heading([59, 58, 68, 67]), UP, false],
  ['after a meal', heading(AT_EDGE, { meals: [9] }), UP, false],
  ['onto a meal', heading(AT_EDGE, { food: [49] }), UP, false],
  ['towards a meal', heading(AT_EDGE, { food: [9] }), UP, false],
  ['where there are no edges', heading(AT_EDGE, {}, 'wrap'), UP, false],
  ['in a peaceful game', heading(AT_EDGE, {}, 'peaceful'), UP, false],
])('a turn %s', (_, before, turn, isNear) => {
  expect(isNearMiss(before, stepped(before, turn))).toBe(isNear);
});

test('going straight on would have ended the game at every near miss', () => {
  let seen = 0;
  fc.assert(
    fc.property(fc.constantFrom(...MODES), fc.nat(), (mode, seed) => {
      const { states } = record(setupOf({ mode, seed }), eating(30), ({ steps }) => steps === 300);
      for (const [index, before] of states.slice(0, -1).entries()) {
        if (!isNearMiss(before, states[index + 1])) continue;
        seen++;
        expect([stepped(before, before.heading).halt, states[index + 1].status]).toEqual(['crashed', 'playing']);
      }
    }),
  );
  expect(seen).toBeGreaterThan(20);
});
