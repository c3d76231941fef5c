// In English, and apart from the other words so that the engine's command can say them too.
import type { FileProblem } from '../../formats/any-file.ts';

type ProblemTexts = { [Problem in FileProblem as Problem['kind']]: string | ((problem: Problem) => string) };

export const fields = { width: 'Width', height: 'Height', mines: 'Mines' };

export const problems: ProblemTexts = {
  'too-long': ({ most }) => `it is larger than ${most / 2 ** 20} MB`,
  'replay-cut-off': ({ format }) => `this ${format} replay is cut off`,
  'replay-damaged': ({ format }) => `this ${format} replay is damaged`,
  'newer-replay': ({ format, version }) => `it is ${format} version ${version}, which is newer than this app reads`,
  'lacked-mode': ({ format, mode }) => `this ${format} replay is of a mode that this app lacks (${mode})`,
  'too-many-clicks': ({ most }) => `it has more than ${most} clicks`,
  'untrue-win': 'it is damaged, as it says that the game was won, but its clicks do not win it',
  'clone-replay': 'it is an MVF replay from Minesweeper Clone, which this app does not read',
  'replay-set': 'it is an EVFS set of several replays. Save one of them as EVF, and open that',
  'empty-file': 'it is empty',
  'unknown-file': 'it is neither a board nor a replay of a kind that this app reads, or it is damaged',
  'no-mines-in-id': 'this ID does not hold the mines. Copy the “Game ID” after the first click, and not the seed',
  'mines-not-held': ({ stated, found }) => `this position does not hold its mines: it shows ${found} of ${stated}`,
  'no-board': 'it has no rows of * and . and is not MBF',
  'several-boards': ({ line }) => `a second board starts on line ${line}`,
  'bad-character': ({ line, character }) => `“${character}” on line ${line} is neither a mine (*) nor a safe cell (.)`,
  'unclear-line': ({ line }) => `line ${line} may be a row or a title: remove it, or write it with stars and dots`,
  'unclear-column': ({ column }) =>
    `column ${column} may be cells or the rows’ numbers: remove it, or write it with stars and dots`,
  'cut-off': 'it is cut off, or its last row is too short',
  ragged: ({ row, found, expected }) => `row ${row} has a length of ${found}, and the others ${expected}`,
  oversized: ({ width, height, most }) => `${width}×${height} is larger than the limit of ${most}×${most}`,
  'header-mismatch': ({ field, stated, found }) => `it states “${fields[field]}: ${stated}” but has ${found}`,
  'mine-off-board': ({ x, y }) => `the mine at ${x},${y} is off the board`,
  'repeated-mine': ({ x, y }) => `the mine at ${x},${y} is listed twice`,
  'bad-grid': ({ typed }) => `the grid must be square or hex, not “${typed}”`,
  'bad-start': ({ typed }) => `its start, “${typed}”, is not the x,y of a safe cell`,
  'no-mines': 'it has no mines',
  'no-safe-cell': 'it has no safe cell',
};
