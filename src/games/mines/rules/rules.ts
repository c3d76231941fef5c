import type { Move, Rules } from '../../../core/rules.ts';
import { type Board, neighbours, numbersOf } from './geometry.ts';
import { boardOf, levelKey, type Setup, setupSchema } from './setup.ts';

export const COVERED = 0;
export const FLAG = 1;
export const UNSURE = 2;
export const OPEN = 3;

export const DIG = 0;
/** Turns a covered cell to its next mark. */
export const MARK = 1;
/** Digs all that is not flagged around a number that has its flags. */
export const CHORD = 2;
const ACTIONS = 3;

export const moveOf = (action: number, cell: number): Move => cell * ACTIONS + action;
export const actionOf = (move: Move): number => move % ACTIONS;
export const cellOf = (move: Move): number => Math.floor(move / ACTIONS);

export interface State {
  readonly setup: Setup;
  readonly board: Board;
  readonly numbers: Uint8Array;
  /** `COVERED`, `FLAG`, `UNSURE` or `OPEN`. */
  readonly cells: Uint8Array;
  readonly flags: number;
  /** How many safe cells are open. */
  readonly opened: number;
  /** The mines that the last move dug. */
  readonly fatal: readonly number[];
  readonly moves: number;
  readonly lastMove?: Move;
}

const canDig = (look: number): boolean => look === COVERED || look === UNSURE;

/** A move that hits a mine opens nothing else, so a lost board still shows what the player knew. */
function dig(state: State, targets: number[]): Partial<State> | undefined {
  const { board, numbers, setup } = state;
  const dug = targets.filter((cell) => canDig(state.cells[cell]));
  if (dug.length === 0 || setup.mines === undefined) return undefined;
  const cells = state.cells.slice();
  const fatal = dug.filter((cell) => board.mines[cell]);
  for (const cell of fatal.length > 0 ? fatal : dug) cells[cell] = OPEN;
  if (fatal.length > 0) return { cells, fatal };
  for (const cell of dug) {
    if (numbers[cell] > 0) continue;
    for (const other of neighbours(board, cell)) {
      if (!canDig(cells[other])) continue;
      cells[other] = OPEN;
      dug.push(other);
    }
  }
  return { cells, opened: state.opened + dug.length };
}

function chord(state: State, cell: number): Partial<State> | undefined {
  const around = neighbours(state.board, cell);
  const flags = around.filter((other) => state.cells[other] === FLAG).length;
  return state.cells[cell] === OPEN && flags === state.numbers[cell] ? dig(state, around) : undefined;
}

function mark(state: State, cell: number): Partial<State> | undefined {
  const before = state.cells[cell];
  if (before === OPEN) return undefined;
  const cells = state.cells.slice();
  cells[cell] = (before + 1) % OPEN;
  return { cells, flags: state.flags + Number(cells[cell] === FLAG) - Number(before === FLAG) };
}

export const rules: Rules<Setup, State> = {
  version: 1,
  setupSchema,
  level: levelKey,
  boardKey: ({ width, height, mines }) => `${width}x${height} ${mines}`,
  start(setup) {
    const board = boardOf(setup);
    const cells = new Uint8Array(board.mines.length);
    return { setup, board, numbers: numbersOf(board), cells, flags: 0, opened: 0, fatal: [], moves: 0 };
  },
  apply(state, move) {
    const [action, cell] = [actionOf(move), cellOf(move)];
    if (cell >= state.cells.length) return undefined;
    const change = action === DIG ? dig(state, [cell]) : action === MARK ? mark(state, cell) : chord(state, cell);
    return change && { ...state, ...change, moves: state.moves + 1, lastMove: move };
  },
  status({ setup, cells, opened, fatal }) {
    if (fatal.length > 0) return 'lost';
    if (opened === 0) return 'ready';
    return opened + setup.mineCount === cells.length ? 'won' : 'playing';
  },
  tally: ({ moves }) => ({ moves }),
};

/** The cell that is safe before anything is open. A given board has none; on one not dealt yet, any will do. */
export function safeStart({ setup, opened }: State): number | undefined {
  if (opened > 0 || setup.dealing === 'given') return undefined;
  return setup.start ?? (setup.height >> 1) * setup.width + (setup.width >> 1);
}
