import type { NamedField } from '../../../src/games/mines/rules/setup.ts';
import { type Shape, shapeNamed } from '../../../src/games/mines/rules/shapes.ts';
import type { Skill } from '../../../src/games/mines/solver/skills.ts';
import type { Idea } from './grade.ts';

/** What is asked of a stage's board. */
export interface Plan {
  field: NamedField;
  /** Give or take a quarter. */
  mineCount: number;
  effort: number;
  hardest: Skill;
  /** How many steps beyond single numbers it has at least. */
  steps: number;
  teaches?: Idea;
  /** An idea that the path has yet to teach, though it is no harder than the `hardest`. */
  spares?: Idea;
}

const squares = (width: number, height: number): NamedField => ({ width, height });
const hexagons = (width: number, height: number): NamedField => ({ width, height, grid: 'hex' });
const shape = (name: string): NamedField => shapeNamed(name) as Shape;

const plan = (
  field: NamedField,
  mineCount: number,
  effort: number,
  hardest: Skill,
  steps: number,
  teaches?: Idea,
): Plan => ({ field, mineCount, effort, hardest, steps, teaches });

const unreduced = (plan: Plan): Plan => ({ ...plan, spares: 'reduced' });

/** By the stages' ids. */
export const PLANS: Record<string, Plan> = {
  'first-field': plan(squares(7, 8), 8, 18, 'single', 0),
  'one-one-field': unreduced(plan(squares(7, 9), 9, 23, '1-1', 2, '1-1')),
  'one-two-field': unreduced(plan(squares(7, 9), 10, 27, '1-2', 2, '1-2')),
  'one-two-one-field': unreduced(plan(squares(8, 9), 11, 30, '1-2-1', 2, '1-2-1')),
  'one-two-two-one': unreduced(plan(squares(8, 10), 12, 33, '1-2-2-1', 2, '1-2-2-1')),
  'known-patterns': unreduced(plan(squares(8, 10), 13, 37, '1-2-2-1', 4)),
  reduced: plan(squares(8, 11), 15, 41, '1-2', 3, 'reduced'),
  'pattern-test': plan(squares(9, 11), 17, 47, '1-2-2-1', 4),

  'two-numbers': plan(squares(8, 10), 14, 42, 'pair', 2, 'pair'),
  'more-pairs': plan(squares(9, 11), 17, 49, 'pair', 3, 'pair'),
  counting: plan(squares(8, 10), 14, 44, 'count', 1, 'count'),
  'last-mines': plan(squares(9, 11), 17, 53, 'count', 3, 'count'),
  chain: plan(squares(8, 11), 15, 48, 'chain', 1, 'chain'),
  'chain-and-pairs': plan(squares(9, 11), 18, 57, 'chain', 3, 'chain'),
  crowded: plan(squares(9, 12), 23, 62, 'pair', 4),
  'thinking-test': plan(squares(9, 13), 22, 68, 'count', 4, 'count'),

  'first-hexagons': plan(hexagons(8, 11), 17, 34, 'single', 0),
  'hexagon-pairs': plan(hexagons(9, 12), 27, 48, 'pair', 2),
  heart: plan(shape('heart'), 18, 52, 'pair', 3),
  ring: plan(shape('ring'), 32, 58, 'pair', 1),
  cat: plan(shape('cat'), 23, 64, 'pair', 3),
  star: plan(shape('star'), 36, 69, 'count', 2),
  mushroom: plan(shape('mushroom'), 23, 74, 'pair', 5),
  butterfly: plan(shape('butterfly'), 40, 79, 'count', 2),

  'wide-field': plan(squares(11, 14), 28, 83, 'pair', 5),
  house: plan(shape('house'), 28, 87, 'chain', 5, 'chain'),
  fish: plan(shape('fish'), 46, 92, 'count', 3),
  'packed-field': plan(squares(10, 14), 32, 97, 'count', 6),
  rocket: plan(shape('rocket'), 31, 102, 'count', 7),
  'great-hive': plan(hexagons(11, 17), 60, 108, 'count', 3),
  ghost: plan(shape('ghost'), 35, 114, 'count', 7, 'chain'),
  summit: plan(squares(12, 17), 44, 124, 'count', 8, 'chain'),
};
