// A minefield as a player paints it.
import * as v from 'valibot';
import { Random } from '../../../core/random.ts';
import { RULE_NAMES, ruleOf } from './clue-rules.ts';
import { SILENT } from './clues.ts';
import { type Board, HOLE_SIGN, isHole, neighbours, numbersOf } from './geometry.ts';
import { packCells, packedBit } from './packed-cells.ts';
import { fieldOfPainting, painted } from './painting.ts';
import { boardOf, givenSetup, MOST_RIDDLE_CELLS, riddleSetup, type Setup } from './setup.ts';

export const SIGNS = { covered: '.', mine: '*', open: 'o', hole: HOLE_SIGN } as const;
/** The engine tries a change on every cell while the player paints, which is quick up to the size of Expert. */
export const MOST_CELLS = 480;
export const LONGEST_SIDE = 30;

const sideSchema = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LONGEST_SIDE));

const entriesSchema = v.object({
  width: sideSchema,
  height: sideSchema,
  grid: v.optional(v.literal('hex')),
  /** Makes it a riddle. */
  rule: v.optional(v.picklist(RULE_NAMES)),
  signs: v.pipe(v.string(), v.regex(/^[.*o-]+$/)),
});
export type Draft = v.InferOutput<typeof entriesSchema>;

/** Why there can be no draft of this kind, if so. */
export function termsProblem({
  width,
  height,
  grid,
  rule,
}: Omit<Draft, 'signs'>): 'tooLarge' | 'riddleTooLarge' | 'needsSquares' | undefined {
  if (grid && ruleOf({ rule }).steps) return 'needsSquares';
  if (rule && width * height > MOST_RIDDLE_CELLS) return 'riddleTooLarge';
  return width * height > MOST_CELLS || Math.max(width, height) > LONGEST_SIDE ? 'tooLarge' : undefined;
}

export const draftSchema = v.pipe(
  entriesSchema,
  v.check((draft) => draft.signs.length === draft.width * draft.height && !termsProblem(draft)),
);

export interface Change {
  cell: number;
  sign: string;
}

export const withChanges = (draft: Draft, changes: readonly Change[]): Draft =>
  changes.reduce((latest, { cell, sign }) => painted(latest, [cell], sign), draft);

/** All that opens with these cells, as in a dig. A riddle's blank is a clue like any other, and opens nothing. */
function openingOf(board: Board & Pick<Draft, 'rule'>, numbers: Uint8Array, cells: Iterable<number>): Set<number> {
  const opening = new Set(cells);
  for (const cell of opening)
    if (!board.rule && numbers[cell] === 0) for (const other of neighbours(board, cell)) opening.add(other);
  return opening;
}

const openedIn = ({ signs }: Draft): number[] => [...signs].flatMap((sign, cell) => (sign === SIGNS.open ? cell : []));

export interface DraftedBoard extends Board {
  open: Uint8Array;
  /** What each safe cell shows. */
  numbers: Uint8Array;
}

/** Whether a liar is too high or too low goes by its place, so that it stays the same while others are painted. */
export function boardOfDraft(draft: Draft): DraftedBoard {
  const { signs, rule } = draft;
  const where = (wanted: string): Uint8Array => Uint8Array.from(signs, (sign) => Number(sign === wanted));
  const board = { ...fieldOfPainting(draft), ...(rule && { rule }), mines: where(SIGNS.mine) };
  const random = new Random(signs.length);
  const numbers = numbersOf(board).map((truth) => {
    const allowed = ruleOf(board)
      .errors.map((error) => truth - error)
      .filter((number) => number >= 0 && number < SILENT);
    return allowed[random.below(2) % allowed.length];
  });
  const opening = openingOf(board, numbers, openedIn(draft));
  return { ...board, numbers, open: numbers.map((_, cell) => Number(opening.has(cell))) };
}

/** With all that its blanks open. The draft does not hold that, so a mine that is painted later covers it again. */
export function seenSigns(draft: Draft): string {
  const { open } = boardOfDraft(draft);
  return Array.from(draft.signs, (sign, cell) => (open[cell] ? SIGNS.open : sign)).join('');
}

/** After a stroke. To cover a tile, it also covers the blanks that would open it again. */
export function paintedDraft(draft: Draft, cells: readonly number[], sign: string): Draft {
  const next = painted(draft, cells, sign);
  if (sign !== SIGNS.covered) return next;
  const board = boardOfDraft(next);
  const opensOne = (opened: number): boolean => {
    const opening = openingOf(board, board.numbers, [opened]);
    return cells.some((cell) => opening.has(cell));
  };
  return painted(next, openedIn(next).filter(opensOne), sign);
}

/** What it lacks to be played at all, if anything. */
export function lackOf(draft: Draft): 'mine' | 'covered' | 'open' | undefined {
  const signs = seenSigns(draft);
  return (['mine', 'covered', 'open'] as const).find((kind) => !signs.includes(SIGNS[kind]));
}

/** For a draft that lacks nothing. */
export function setupOf(draft: Draft): Setup {
  const board = boardOfDraft(draft);
  const { rule } = draft;
  return rule ? riddleSetup({ ...board, rule }) : { ...givenSetup(board), open: packCells(board.open) };
}

export function draftOf(setup: Setup): Draft {
  const { width, height, grid, rule, open = '' } = setup;
  const signs = Array.from(boardOf(setup).mines, (mine, place) => {
    if (isHole(setup, place)) return SIGNS.hole;
    return mine ? SIGNS.mine : packedBit(open, place) ? SIGNS.open : SIGNS.covered;
  });
  return { width, height, ...(grid && { grid }), ...(rule && { rule }), signs: signs.join('') };
}
