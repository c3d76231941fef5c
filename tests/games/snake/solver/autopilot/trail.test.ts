import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Random } from '../../../../../src/core/random.ts';
import { buildLanes } from '../../../../../src/games/snake/solver/autopilot/lanes.ts';
import { Trail } from '../../../../../src/games/snake/solver/autopilot/trail.ts';
import { freeCells, neighbours } from './referee.ts';

it('finds a cycle through the whole field for every body that it calls safe', () => {
  const side = fc.integer({ min: 8, max: 40 });
  fc.assert(
    fc.property(side, side, fc.nat(), (width, height, seed) => {
      const random = new Random(seed);
      const lanes = buildLanes(width, height);
      const trail = new Trail(lanes);
      const onLanes = width * height - ((width * height) % 2);
      const body = [random.below(onLanes)];
      const length = random.between(1, onLanes - 1);
      while (body.length < length) {
        const exits = random.shuffle([lanes.next[2 * body[0]], lanes.next[2 * body[0] + 1]]);
        const safeExit = exits.find((cell) => trail.lay([cell, ...body]));
        expect(safeExit).toBeDefined();
        body.unshift(safeExit);
      }
      trail.lay(body);
      trail.followCycle(body.at(-1));
      const cycle = [...trail.cellAt.subarray(1, trail.now + 1)];
      expect(cycle).toHaveLength(onLanes + 1);
      expect(freeCells({ width, height, body: cycle })).toEqual(lanes.spareCorner < 0 ? [] : [lanes.spareCorner]);
      expect(cycle.slice(1).every((cell, index) => neighbours(cycle[index], lanes).includes(cell))).toBe(true);
    }),
    { numRuns: 60 },
  );
});

it('calls a body unsafe that leaves the lanes or cuts the field in two', () => {
  const trail = new Trail(buildLanes(8, 8));
  const row = (y) => [7, 6, 5, 4, 3, 2, 1, 0].map((x) => 8 * y + x);
  expect(trail.lay(row(2).slice(1))).toBe(true);
  expect(trail.lay(row(2))).toBe(false);
  expect(trail.lay(row(1).slice(4))).toBe(false);
});
