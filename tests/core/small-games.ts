import * as v from 'valibot';
import type { Rules } from '../../src/core/rules.ts';

const setupSchema = v.object({ goal: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(10_000)) });

/** Add 1, 2 or 3 until the goal is met exactly; passing it loses. */
export const countRules: Rules<{ goal: number }, { goal: number; total: number; moves: number }> = {
  version: 1,
  setupSchema,
  start: ({ goal }) => ({ goal, total: 0, moves: 0 }),
  apply: (state, move) =>
    move >= 1 && move <= 3 ? { ...state, total: state.total + move, moves: state.moves + 1 } : undefined,
  status: ({ goal, total }) => (total === 0 ? 'ready' : total < goal ? 'playing' : total === goal ? 'won' : 'lost'),
  tally: ({ moves }) => ({ moves }),
  level: ({ goal }) => String(goal),
};

/** A walker that steps by itself at the stride last chosen; stride 0 waits. Its steps get quicker. */
export const walkRules: Rules<{ goal: number }, { goal: number; place: number; stride?: number; steps: number }> = {
  version: 1,
  setupSchema,
  start: ({ goal }) => ({ goal, place: 0, steps: 0 }),
  apply: (state, move) => (move <= 3 ? { ...state, stride: move } : undefined),
  status: ({ goal, place, stride }) => (stride === undefined ? 'ready' : place < goal ? 'playing' : 'won'),
  tally: ({ steps, place }) => ({ moves: steps, score: place }),
  level: ({ goal }) => String(goal),
  ticks: {
    length: ({ stride, steps }) => (stride ? Math.max(50, 250 - steps) : undefined),
    step: (state) => ({ ...state, place: state.place + state.stride, steps: state.steps + 1 }),
  },
};
