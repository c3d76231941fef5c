import type { Clue } from '../proofs/proof-step.ts';

/**
 * What one sentence of a walk says. Its clues are as they stand before it, with what is proven and what is supposed.
 *
 * | Kind | Says |
 * | --- | --- |
 * | `forced` | Each clue needs all its undecided cells. |
 * | `finished` | The clue needs no more. |
 * | `reduced` | The clue needs fewer than it shows. |
 * | `holds` | All that the clue needs lies in `striped`. |
 * | `allows` | No more than the clue needs lies in `striped`. |
 * | `spills` | So the clue's cells outside `striped` are mines. |
 * | `shares` | `striped` holds all that the clue needs, so its other cells are safe. |
 * | `mirrored` | The other half of a wall finds a mine in the same way. |
 * | `suppose` | One cell is taken for a mine or for safe, until the matching `refuted`. |
 * | `overfull`, `starved` | The clue has too many mines, or too few cells for them. |
 * | `refuted` | So that cell is the other thing. All that was supposed since is dropped. |
 * | `left` | Of the board's `sum[0]` mines, `left` are not placed. They lie in `striped`, if that is given. |
 * | `takes` | The clue takes some of them, in cells that no earlier term of `sum` has. |
 * | `spent` | `sum` is all that are `left`, so any other cell is safe. |
 * | `tooMany`, `tooFew` | `sum` is the least, or the most, that there would be, and `left` is not. |
 * | `untold` | The proof is past the budget. |
 */
export type LineKind =
  | 'forced'
  | 'finished'
  | 'reduced'
  | 'holds'
  | 'allows'
  | 'spills'
  | 'shares'
  | 'mirrored'
  | 'suppose'
  | 'overfull'
  | 'starved'
  | 'refuted'
  | 'left'
  | 'takes'
  | 'spent'
  | 'tooMany'
  | 'tooFew'
  | 'untold';

export interface Line {
  kind: LineKind;
  clues: Clue[];
  striped: number[];
  /** What it decides. */
  mines: number[];
  safe: number[];
  sum: number[];
  left: number;
}

export const line = (kind: LineKind, parts: Partial<Line>): Line => ({
  kind,
  clues: [],
  striped: [],
  mines: [],
  safe: [],
  sum: [],
  left: 0,
  ...parts,
});

export const total = (terms: readonly number[]): number => terms.reduce((sum, term) => sum + term, 0);

export const deciding = (cell: number, isMine: boolean): Partial<Line> => ({ [isMine ? 'mines' : 'safe']: [cell] });

/** Cells that are decided, and whether each is a mine. */
export type Facts = Map<number, boolean>;

/** A clue as it stands once `facts` are known. */
export const standing = (clue: Clue, facts: Facts): Clue => ({
  ...clue,
  needs: clue.needs - clue.undecided.filter((cell) => facts.get(cell)).length,
  undecided: clue.undecided.filter((cell) => !facts.has(cell)),
});

export function learn(facts: Facts, lines: readonly Line[]): void {
  for (const { mines, safe } of lines) {
    for (const cell of mines) facts.set(cell, true);
    for (const cell of safe) facts.set(cell, false);
  }
}

/** What one number decides; nothing, where it decides nothing. */
export function readNumber(clue: Clue): Line[] {
  const { needs, undecided } = clue;
  if (undecided.length === 0) return [];
  if (needs === 0) return [line('finished', { clues: [clue], safe: undecided })];
  return needs === undecided.length ? [line('forced', { clues: [clue], mines: undecided })] : [];
}

/** What follows if the first needs so many that the cells which the two share finish the second. */
export function compareNumbers(first: Clue, second: Clue): Line[] {
  const striped = first.undecided.filter((cell) => second.undecided.includes(cell));
  const mines = first.undecided.filter((cell) => !striped.includes(cell));
  const safe = second.undecided.filter((cell) => !striped.includes(cell));
  if (striped.length === 0 || first.needs - mines.length !== second.needs) return [];
  const shares = safe.length > 0 ? [line('shares', { clues: [second], striped, safe })] : [];
  if (mines.length === 0) return safe.length > 0 ? [line('holds', { clues: [first], striped }), ...shares] : [];
  return [line('allows', { clues: [second], striped }), line('spills', { clues: [first], striped, mines }), ...shares];
}
