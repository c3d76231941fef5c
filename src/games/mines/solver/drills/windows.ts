import { type Field, gridOf } from '../../rules/geometry.ts';
import { keyStepOf } from '../proofs/patterns.ts';
import type { Proof } from '../proofs/proof.ts';
import { MAX_PROBLEM_SIDE } from './problem.ts';

/** The columns and rows of a board that a drill keeps. */
export interface Window {
  columns: number[];
  rows: number[];
}

const LEAST_SIDE = 5;
/** The pattern has some company, and the cells are still large. */
const BEST_SIDE = 6;
const MARGINS = [1, 0, 2, 3, 4];

const span = (first: number, last: number): number[] => Array.from({ length: last - first + 1 }, (_, at) => first + at);

/**
 * The choices of lines, out of `length`, that hold all of `needed`, best first. Where those lie far apart, as a
 * count's may, the lines between them are left out but for those next to one.
 */
function linesAround(needed: number[], length: number): number[][] {
  const [first, last] = [Math.min(...needed), Math.max(...needed)];
  const isFar = last - first >= MAX_PROBLEM_SIDE;
  const isKept = (at: number): boolean =>
    !isFar || at < first || at > last || needed.includes(at) || needed.includes(at - 1);
  return MARGINS.flatMap((before) => MARGINS.map((after) => [first - before, last + after]))
    .filter(([from, to]) => from >= 0 && to < length)
    .map(([from, to]) => span(from, to).filter(isKept))
    .filter((lines) => lines.length >= Math.min(LEAST_SIDE, length) && lines.length <= MAX_PROBLEM_SIDE)
    .sort((a, b) => Math.abs(a.length - BEST_SIDE) - Math.abs(b.length - BEST_SIDE));
}

/** The windows that hold a proof's pattern and its way to the safe cell, best first. */
export function windowsOn(field: Field, proof: Proof): Window[] {
  const { width, height } = field;
  const steps = proof.slice(proof.indexOf(keyStepOf(field, proof)));
  const cells = steps.flatMap((step) => [
    step.cell,
    ...step.clues.flatMap(({ cell, undecided }) => [cell, ...undecided]),
    ...(step.kind === 'count' ? step.others : step.leansOn.mines),
  ]);
  const columnChoices = linesAround(
    cells.map((cell) => cell % width),
    width,
  );
  const rowChoices = linesAround(
    cells.map((cell) => Math.floor(cell / width)),
    height,
    // A row that is shifted must stay so, and no other.
  ).filter((rows) => gridOf(field).shift === 0 || rows.every((y, index) => (y - index) % 2 === 0));
  return columnChoices
    .flatMap((columns, across) => rowChoices.map((rows, down) => ({ columns, rows, rank: across + down })))
    .sort((a, b) => a.rank - b.rank);
}
