import type { Move, Rules } from '../../../core/rules.ts';
import { type Clue, clueIn, type Evidence, evidenceIn, type Seen, verdictOf, without } from './clues.ts';
import { layoutWithMine } from './fitting.ts';
import { type Board, middleCell, neighbours, numbersOf } from './geometry.ts';
import { packedBit } from './packed-cells.ts';
import { readClues } from './riddle.ts';
import { boardOf, levelKey, type Setup, setupSchema } from './setup.ts';

export const COVERED = 0;
export const FLAG = 1;
export const UNSURE = 2;
export const OPEN = 3;
/** No cell is there. */
export const HOLE = 4;

export const DIG = 0;
/** Turns a covered cell to its next mark. On a number that needs all its covered cells, it flags them. */
export const MARK = 1;
/** Digs all that is not flagged around a number that has its flags. */
export const CHORD = 2;
const ACTIONS = 3;
/** Moves from here on lie past the 10,000 cells of the largest board. It is stored, so it never changes. */
const PAST_CELLS = 30_000;

export const moveOf = (action: number, cell: number): Move => cell * ACTIONS + action;
/** A `MARK` that takes a flag off without passing through "unsure". */
export const unflagMove = (cell: number): Move => PAST_CELLS + moveOf(MARK, cell);
/** In a riddle that is not begun, it changes nothing and starts the clock, as the first pencil mark must. */
export const beginningMove = (cell: number): Move => unflagMove(cell);
export const actionOf = (move: Move): number => move % ACTIONS;
export const cellOf = (move: Move): number => Math.floor((move % PAST_CELLS) / ACTIONS);

export interface State {
  readonly setup: Setup;
  readonly board: Board;
  /** What each safe cell shows once it is open. In a riddle that may be untrue, or `SILENT`. */
  readonly numbers: Uint8Array;
  /** `COVERED`, `FLAG`, `UNSURE`, `OPEN` or `HOLE`. */
  readonly cells: Uint8Array;
  readonly flags: number;
  /** How many cells are safe, and how many of those are open. */
  readonly safeCount: number;
  readonly opened: number;
  /** The mines that the last move dug. */
  readonly fatal: readonly number[];
  readonly moves: number;
  /** The moves that dug a cell which nothing proved safe, where digs are judged. */
  readonly mistakes?: number;
  /** In a riddle, the cells that were dug in vain since one last opened. Each is a mistake only once. */
  readonly guesses: readonly number[];
  /** The one of them at which the last move failed. */
  readonly refused?: number;
  readonly lastMove?: Move;
}

const canDig = (look: number): boolean => look === COVERED || look === UNSURE;

const seenIn =
  ({ cells, numbers }: State): Seen =>
  (cell) =>
    cells[cell] === OPEN ? numbers[cell] : -1;

/** What an open number says of its neighbours that are not open. Undefined for any other cell. */
export const clueAt = (state: State, cell: number): Clue | undefined => clueIn(state.board, seenIn(state), cell);

export const evidenceOf = (state: State): Evidence => evidenceIn(state.setup, seenIn(state));

/** Counts a dig that nothing in sight proves safe. A riddle refuses it, unless it was made so badly that none is proven. */
function judge(state: State, dug: number[]): Partial<State> {
  const { board, mistakes, guesses } = state;
  if (mistakes === undefined) return {};
  const evidence = evidenceOf(state);
  const isProven = (cell: number): boolean =>
    cell === safeStart(state) || !(board.mines[cell] || layoutWithMine(evidence, cell));
  const repeated = dug.find((cell) => guesses.includes(cell));
  if (repeated !== undefined) return { refused: repeated };
  const guess = dug.find((cell) => !isProven(cell));
  if (guess === undefined) return { guesses: [] };
  const isRefused = board.rule && (guesses.length > 0 || evidence.covered.some(isProven));
  return { mistakes: mistakes + 1, ...(isRefused && { refused: guess, guesses: [...guesses, guess] }) };
}

/** A move that hits a mine opens nothing else, so a lost board still shows what the player knew. A riddle never floods. */
function dig(state: State, targets: readonly number[]): Partial<State> | undefined {
  const { board, numbers, setup } = state;
  const dug = targets.filter((cell) => canDig(state.cells[cell]));
  if (dug.length === 0 || setup.mines === undefined) return undefined;
  const judged = judge(state, dug);
  if (judged.refused !== undefined) return judged;
  const cells = state.cells.slice();
  const fatal = dug.filter((cell) => board.mines[cell]);
  for (const cell of fatal.length > 0 ? fatal : dug) cells[cell] = OPEN;
  if (fatal.length > 0) return { ...judged, cells, fatal };
  for (const cell of dug) {
    if (numbers[cell] > 0 || board.rule) continue;
    for (const other of neighbours(board, cell)) {
      if (!canDig(cells[other])) continue;
      cells[other] = OPEN;
      dug.push(other);
    }
  }
  return { ...judged, cells, opened: state.opened + dug.length };
}

/** The cells without a flag around a number that has its flags; none around any other cell. */
export function digsAround(state: State, cell: number): readonly number[] {
  const clue = clueAt(state, cell);
  const rest = clue && without(clue, (other) => state.cells[other] === FLAG, 1);
  return rest && verdictOf(rest.totals, rest.cells.length) === 0 ? rest.cells : [];
}

function setMarks(state: State, targets: number[], look: number): Partial<State> {
  const cells = state.cells.slice();
  let { flags } = state;
  for (const cell of targets) {
    flags += Number(look === FLAG) - Number(cells[cell] === FLAG);
    cells[cell] = look;
  }
  return { cells, flags };
}

/** The cells without a flag around a number that needs all its covered cells; none around any other cell. */
export function certainMinesAround(state: State, cell: number): number[] {
  const clue = clueAt(state, cell);
  const needsAll = clue && verdictOf(clue.totals, clue.cells.length) === 1;
  return needsAll ? clue.cells.filter((other) => state.cells[other] !== FLAG) : [];
}

function mark(state: State, cell: number): Partial<State> | undefined {
  if (state.cells[cell] !== OPEN) return setMarks(state, [cell], (state.cells[cell] + 1) % OPEN);
  const mines = certainMinesAround(state, cell);
  return mines.length > 0 ? setMarks(state, mines, FLAG) : undefined;
}

function changeBy(move: Move, state: State): Partial<State> | undefined {
  const [action, cell] = [actionOf(move), cellOf(move)];
  if (move === unflagMove(cell) && state.cells[cell] === FLAG) return setMarks(state, [cell], COVERED);
  if (move === beginningMove(cell) && state.cells[cell] === COVERED && state.board.rule && state.moves === 0) return {};
  if (move >= state.cells.length * ACTIONS || state.cells[cell] === HOLE) return undefined;
  return action === DIG
    ? dig(state, [cell])
    : action === MARK
      ? mark(state, cell)
      : dig(state, digsAround(state, cell));
}

export const rules: Rules<Setup, State> = {
  version: 4,
  setupSchema,
  level: levelKey,
  boardKey: ({ width, height, mines, grid, holes, rule }) =>
    [`${width}x${height} ${mines}`, grid, holes, rule].filter(Boolean).join(' '),
  start(setup) {
    const board = boardOf(setup);
    const cells = new Uint8Array(board.mines.length);
    /** Returns how many there are. */
    const lay = (look: number, packed?: string): number => {
      const places = packed ? [...cells.keys()].filter((place) => packedBit(packed, place)) : [];
      for (const place of places) cells[place] = look;
      return places.length;
    };
    const safeCount = cells.length - lay(HOLE, setup.holes) - setup.mineCount;
    const [opened, flags] = [lay(OPEN, setup.open), lay(FLAG, setup.flagged)];
    const numbers = setup.clues ? readClues(setup.clues) : numbersOf(board);
    const state = { setup, board, numbers, cells, flags, safeCount, opened, fatal: [], guesses: [], moves: 0 };
    return setup.judged || setup.rule ? { ...state, mistakes: 0 } : state;
  },
  apply(state, move) {
    const change = changeBy(move, state);
    return change && { ...state, refused: undefined, ...change, moves: state.moves + 1, lastMove: move };
  },
  status({ safeCount, opened, fatal, moves }) {
    if (fatal.length > 0) return 'lost';
    if (opened === 0 || moves === 0) return 'ready';
    return opened === safeCount ? 'won' : 'playing';
  },
  tally: ({ moves, mistakes, setup }) => ({
    moves,
    ...(mistakes !== undefined && { mistakes }),
    ...(setup.rule && { isUntimed: true }),
  }),
};

/** The cell that is safe before anything is open. A given board may have none; on one not dealt yet, any will do. */
export function safeStart({ setup, opened }: State): number | undefined {
  if (opened > 0) return undefined;
  return setup.mines === undefined ? middleCell(setup) : setup.start;
}
