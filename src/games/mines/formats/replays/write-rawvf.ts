import { UNDO } from '../../../../core/log.ts';
import type { Replay } from '../../../../core/replay.ts';
import type { Run } from '../../../../core/run.ts';
import { bbbvOf, rowsOf } from '../../rules/geometry.ts';
import { actionOf, CHORD, COVERED, cellOf, DIG, FLAG, type State, UNSURE } from '../../rules/rules.ts';
import type { Setup } from '../../rules/setup.ts';
import { cleanName } from './names.ts';
import { CELL_PIXELS, OWN_FIELD } from './rawvf.ts';

interface Turn {
  at: number;
  move: number;
  before: State;
  after: State;
}

/** The format's own levels. Its Beginner is smaller than ours. */
const LEVELS = new Map([
  ['8x8/10', 'Beginner'],
  ['16x16/40', 'Intermediate'],
  ['30x16/99', 'Expert'],
]);

const secondsOf = (time: number): string => (time / 1000).toFixed(3);

/** RAWVF has no undo, so a move that was taken back is left out. */
function turnsThatStand(replay: Replay<Setup, State>): Turn[] {
  const turns: Turn[] = [];
  for (const [before, { action = UNDO, head }] of replay.pairs()) {
    if (action === UNDO) turns.pop();
    else if (action >= 0) turns.push({ at: head.time, move: action, before: before.head.state, after: head.state });
  }
  return turns;
}

/** Each as a button's letter and a cell. Marks are made one right click at a time, as every program can follow that. */
function clicksOf({ move, before, after }: Turn, hasMarks: boolean): [button: string, cell: number][] {
  if (actionOf(move) === DIG) return [['l', cellOf(move)]];
  if (actionOf(move) === CHORD) return [['m', cellOf(move)]];
  const cycle = hasMarks ? [COVERED, FLAG, UNSURE] : [COVERED, FLAG];
  return [...after.cells.keys()].flatMap((cell) => {
    const steps = (cycle.indexOf(after.cells[cell]) - cycle.indexOf(before.cells[cell]) + cycle.length) % cycle.length;
    return Array.from({ length: steps }, (): [string, number] => ['r', cell]);
  });
}

/** The board must be a full rectangle of squares. */
export function writeRawvf(run: Run<Setup>, replay: Replay<Setup, State>): string {
  const { state, status } = replay.end.head;
  const { board } = state;
  const turns = turnsThatStand(replay);
  const hasMarks = turns.some(({ move, after }) => after.cells[cellOf(move)] === UNSURE);
  const time = secondsOf(turns.at(-1)?.at ?? 0);
  const events = turns.flatMap((turn) =>
    clicksOf(turn, hasMarks).flatMap(([button, cell]) => {
      const place = [cell % board.width, Math.floor(cell / board.width)];
      const [cells, pixels] = [place.map((side) => side + 1), place.map((side) => (side + 0.5) * CELL_PIXELS)];
      return ['c', 'r'].map((way) => `${secondsOf(turn.at)} ${button}${way} ${cells.join(' ')} (${pixels.join(' ')})`);
    }),
  );
  const player = cleanName(run.source?.player ?? '');
  const header = {
    RawVF_Version: 'Rev6',
    Program: 'Pocket Classics',
    ...(player && { Player: player }),
    Level: LEVELS.get(`${board.width}x${board.height}/${run.setup.mineCount}`) ?? 'Custom',
    Width: board.width,
    Height: board.height,
    Mines: run.setup.mineCount,
    Marks: hasMarks ? 'On' : 'Off',
    Time: time,
    BBBV: bbbvOf(board),
    Mode: 'Classic',
    [OWN_FIELD]: `${run.log} ${run.wasted ?? ''}`.trim(),
  };
  return [
    ...Object.entries(header).map(([field, value]) => `${field}: ${value}`),
    'Board:',
    ...rowsOf(board).map((row) => row.replaceAll('.', '0')),
    'Events:',
    ...events,
    ...(status === 'won' ? ['won'] : status === 'lost' ? ['blast'] : []),
    '',
  ].join('\n');
}
