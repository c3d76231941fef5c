import { type BoardSpec, fieldOfRows, type GridName } from './geometry.ts';

/** A field with a name, which links and level keys use. */
export type Shape = BoardSpec & { shape: string };

/** A drawing has `o` for a cell and `-` for a hole. */
function drawn(shape: string, grid: GridName, mineCount: number, drawing: string): Shape {
  return { ...fieldOfRows(drawing.replaceAll(' ', '').trim().split('\n'), grid), shape, mineCount };
}

/**
 * Each is in one piece, and at most 13 cells wide so that a finger needs no loupe on a usual phone. The days' boards and
 * the path are laid on these outlines, so none is ever redrawn: a new outline takes a new name.
 */
export const SHAPES: readonly Shape[] = [
  drawn(
    'heart',
    'square',
    16,
    `
    - - o o o - - - o o o - -
    - o o o o o - o o o o o -
    o o o o o o o o o o o o o
    o o o o o o o o o o o o o
    o o o o o o o o o o o o o
    o o o o o o o o o o o o o
    - o o o o o o o o o o o -
    - - o o o o o o o o o - -
    - - - o o o o o o o - - -
    - - - - o o o o o - - - -
    - - - - - o o o - - - - -
    - - - - - - o - - - - - -`,
  ),
  drawn(
    'leaf',
    'hex',
    19,
    `
    - - - - - - - - - - o
     - - - - - - - - o o -
    - - - - - - - o o o o
     - - - - - o o o o o -
    - - - - o o o o o o o
     - - o o o o o o o o -
    - - o o o o o o o o o
     - o o o o o o o o o -
    - o o o o o o o o o o
     - o o o o - o o o o -
    - o o o o - o o o o o
     o o o o - o o o o o -
    - o o o - o o o o o -
     - o o - o o o o o - -
    - o o o o o o o - - -
     - o o o o o o - - - -
    - - o o o - - - - - -
     - o - - - - - - - - -
    - o - - - - - - - - -
     o - - - - - - - - - -
    o - - - - - - - - - -`,
  ),
  drawn(
    'ring',
    'hex',
    19,
    `
    - - - - o o o o o - - - -
     - - o o o o o o o o - - -
    - - o o o o o o o o o - -
     - o o o o o o o o o o - -
    - o o o o - - - o o o o -
     o o o o - - - - o o o o -
    o o o o - - - - - o o o o
     o o o - - - - - - o o o -
    o o o o - - - - - o o o o
     o o o o - - - - o o o o -
    - o o o o - - - o o o o -
     - o o o o o o o o o o - -
    - - o o o o o o o o o - -
     - - o o o o o o o o - - -
    - - - - o o o o o - - - -`,
  ),
  drawn(
    'cat',
    'square',
    22,
    `
    o o - - - - - - - - - o o
    o o o - - - - - - - o o o
    o o o o - - - - - o o o o
    o o o o o o o o o o o o o
    o o o o o o o o o o o o o
    o o o o o o o o o o o o o
    o o o - o o o o o - o o o
    o o o - o o o o o - o o o
    o o o o o o o o o o o o o
    o o o o o o - o o o o o o
    o o o o o - o - o o o o o
    - o o o o o o o o o o o -
    - - o o o o o o o o o - -`,
  ),
  drawn(
    'star',
    'hex',
    19,
    `
    - - - - - - o - - - - - -
     - - - - - o o - - - - - -
    - - - - - o o o - - - - -
     - - - - o o o o - - - - -
    o o o o o o o o o o o o o
     o o o o o o o o o o o o -
    - o o o o o o o o o o o -
     - o o o o o o o o o o - -
    - - o o o o o o o o o - -
     - o o o o o o o o o o - -
    - o o o o o o o o o o o -
     o o o o o o o o o o o o -
    o o o o o o o o o o o o o
     - - - - o o o o - - - - -
    - - - - - o o o - - - - -
     - - - - - o o - - - - - -
    - - - - - - o - - - - - -`,
  ),
  drawn(
    'house',
    'square',
    20,
    `
    - - - - - - o - - - - - -
    - - - - - o o o - - - - -
    - - - - o o o o o - - - -
    - - - o o o o o o o - - -
    - - o o o o o o o o o - -
    - o o o o o o o o o o o -
    o o o o o o o o o o o o o
    - o o o o o o o o o o o -
    - o o - - o o o - - o o -
    - o o - - o o o - - o o -
    - o o o o o o o o o o o -
    - o o o o o o o o o o o -
    - o o o o - - - o o o o -
    - o o o o - - - o o o o -
    - o o o o - - - o o o o -
    - o o o o - - - o o o o -`,
  ),
  drawn(
    'fir',
    'hex',
    26,
    `
    - - - - - - o - - - - - -
     - - - - - o o - - - - - -
    - - - - - o o o - - - - -
     - - - - o o o o - - - - -
    - - - - o o o o o - - - -
     - - - o o o o o o - - - -
    - - - o o o o o o o - - -
     - - - - o o o o - - - - -
    - - - - o o o o o - - - -
     - - - o o o o o o - - - -
    - - - o o o o o o o - - -
     - - o o o o o o o o - - -
    - - o o o o o o o o o - -
     - o o o o o o o o o o - -
    - - - o o o o o o o - - -
     - - o o o o o o o o - - -
    - - o o o o o o o o o - -
     - o o o o o o o o o o - -
    - o o o o o o o o o o o -
     o o o o o o o o o o o o -
    o o o o o o o o o o o o o
     - - - - - o o - - - - - -
    - - - - - o o o - - - - -`,
  ),
  drawn(
    'mushroom',
    'square',
    20,
    `
    - - - - o o o o o - - - -
    - - o o o o o o o o o - -
    - o o o o o - o o o o o -
    - o o o o o o o o o o o -
    o o o - o o o o o - o o o
    o o o o o o o o o o o o o
    o o o o o o o o o o o o o
    - o o o o o o o o o o o -
    - - - - o o o o o - - - -
    - - - - o o o o o - - - -
    - - - - o o o o o - - - -
    - - - o o o o o o o - - -
    - - - o o o o o o o - - -
    - - - o o o o o o o - - -
    - - - - o o o o o - - - -`,
  ),
  drawn(
    'butterfly',
    'hex',
    22,
    `
    o o o - - - - - - - o o o
     o o o o - - - - o o o o -
    o o o o o - - - o o o o o
     o o o o o - - o o o o o -
    o o o o o o o o o o o o o
     o o o o o o o o o o o o -
    - o o o o o o o o o o o -
     - o o o o o o o o o o - -
    - - - - o o o o o - - - -
     - - o o o o o o o o - - -
    - - o o o o o o o o o - -
     - o o o o - - o o o o - -
    - o o o o - - - o o o o -
     - o o o - - - - o o o - -
    - - o o - - - - - o o - -`,
  ),
  drawn(
    'ghost',
    'square',
    31,
    `
    - - - - o o o o o - - - -
    - - o o o o o o o o o - -
    - o o o o o o o o o o o -
    - o o o o o o o o o o o -
    o o o - - o o o - - o o o
    o o o - - o o o - - o o o
    o o o - - o o o - - o o o
    o o o o o o o o o o o o o
    o o o o o o o o o o o o o
    o o o o o o - o o o o o o
    o o o o o o - o o o o o o
    o o o o o o o o o o o o o
    o o o o o o o o o o o o o
    o o o o o o o o o o o o o
    o o o - o o o o o - o o o
    o o - - - o o o - - - o o`,
  ),
  drawn(
    'fish',
    'hex',
    25,
    `
    - - - - - o - - - - -
     - - - o o o o - - - -
    - - - o o o o o - - -
     - o o o o o o o o - -
    - o o - o o o o o o -
     o o o o o o o o o o -
    o o o o o o o o o o o
     o o o o o o o o o o -
    o o o o o o o o o o o
     o o o o o o o o o o -
    - o o o o o o o o o -
     - o o o o o o o o - -
    - - o o o o o o o - -
     - - o o o o o o - - -
    - - - - o o o - - - -
     - - - - o o - - - - -
    - - - - o o o - - - -
     - - o o o o o o - - -
    - - o o o o o o o - -
     - o o o - - o o o - -
    - o o o - - - o o o -`,
  ),
  drawn(
    'rocket',
    'square',
    22,
    `
    - - - - - o - - - - -
    - - - - o o o - - - -
    - - - o o o o o - - -
    - - - o o o o o - - -
    - - o o o o o o o - -
    - - o o o o o o o - -
    - - o o o - o o o - -
    - - o o o - o o o - -
    - - o o o o o o o - -
    - - o o o o o o o - -
    - - o o o o o o o - -
    - - o o o o o o o - -
    - - o o o o o o o - -
    - o o o o o o o o o -
    o o o o o o o o o o o
    o o o o o o o o o o o
    o o o o o o o o o o o
    o o - - o o o - - o o
    o - - - o o o - - - o
    - - - - - o - - - - -`,
  ),
];

export const shapeNamed = (name: string): Shape | undefined => SHAPES.find(({ shape }) => shape === name);
