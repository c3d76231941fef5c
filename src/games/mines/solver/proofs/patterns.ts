import { distance, type Field } from '../../rules/geometry.ts';
import { isEasier, type Skill } from '../skills.ts';
import type { PairStep, ProofStep } from './proof-step.ts';

const areApart = (field: Field, one: number, other: number, cells: number): boolean =>
  Math.abs(distance(field, one, other) - cells) < 0.01;

/** Two numbers have a name only where they stand side by side. */
export function skillOfStep(field: Field, { kind, clues }: ProofStep): Skill {
  if (kind === 'one') return 'single';
  if (kind === 'wall') return clues.length === 3 ? '1-2-1' : '1-2-2-1';
  if (kind !== 'two') return kind;
  const [first, second] = clues;
  if (second.needs !== 1 || first.needs > 2 || !areApart(field, first.cell, second.cell, 1)) return 'pair';
  return first.needs === 1 ? '1-1' : '1-2';
}

/** The step that gives a proof its name: the last of its hardest. */
export const keyStepOf = (field: Field, proof: readonly ProofStep[]): ProofStep =>
  proof.reduce((key, step) => (isEasier(skillOfStep(field, step), skillOfStep(field, key)) ? key : step));

export const skillOf = (field: Field, proof: readonly ProofStep[]): Skill =>
  skillOfStep(field, keyStepOf(field, proof));

/**
 * From the 2 of a 1-2 to the wall beside it, if all that the 2 has left is three cells in a straight line. No three
 * neighbours of a hexagon are.
 */
function wallSide(field: Field, step: PairStep): number | undefined {
  const [two, one] = step.clues;
  if (skillOfStep(field, step) !== '1-2' || two.undecided.length !== 3) return undefined;
  const [before, middle, after] = two.undecided;
  const along = Math.abs(one.cell - two.cell);
  const isStraight =
    middle - before === along &&
    areApart(field, before, middle, 1) &&
    areApart(field, middle, after, 1) &&
    areApart(field, before, after, 2);
  return isStraight && areApart(field, two.cell, middle, 1) ? middle - two.cell : undefined;
}

function wallOf(halves: PairStep[]): ProofStep {
  const [left, right] = halves;
  const union = (cells: (half: PairStep) => number[]): number[] => [...new Set(halves.flatMap(cells))];
  const twos = left.clues[0].cell === right.clues[0].cell ? [left.clues[0]] : [left.clues[0], right.clues[0]];
  const mines = union((half) => half.mines);
  const safe = union((half) => half.clues[1].undecided).filter((cell) => !mines.includes(cell));
  return {
    kind: 'wall',
    halves,
    cell: safe[0],
    is: 'safe',
    safe,
    mines,
    clues: [left.clues[1], ...twos, right.clues[1]],
    leansOn: { mines: union((half) => half.leansOn.mines), safe: union((half) => half.leansOn.safe) },
  };
}

/** Each 1-2-1 and 1-2-2-1: two 1-2s that stand back to back along one wall. */
export function wallsAmong(field: Field, pairs: PairStep[]): ProofStep[] {
  const halves = pairs.filter((step) => wallSide(field, step) !== undefined);
  return halves.flatMap((left) => {
    const [two, one] = left.clues;
    const along = two.cell - one.cell;
    const right = halves.find(
      (other) =>
        other.clues[1].cell - other.clues[0].cell === along &&
        [two.cell, two.cell + along].includes(other.clues[0].cell) &&
        wallSide(field, other) === wallSide(field, left),
    );
    return along > 0 && right ? [wallOf([left, right])] : [];
  });
}
