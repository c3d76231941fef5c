// JSMinesweeper's `.mine` files, which hold a position as the player sees it, with or without the mines.
import { accept, type Outcome, refuse } from '../../../core/outcome.ts';
import type { Board } from '../rules/geometry.ts';
import { MAX_SIDE } from '../rules/limits.ts';
import type { BoardProblem } from './board-file.ts';

export type MineFileProblem = { kind: 'mines-not-held'; stated: number; found: number };

const HEADER = /^(\d{1,5}) ?x ?(\d{1,5}) ?x ?(\d{1,7})$/i;
/** Covered, flagged, a mine in three ways, or a number. */
const ROW = /^[HFM?I0-8]+$/;
const MINE = /[FM?I]/;

/** Undefined where the lines, which are trimmed, are not of this form. */
export function readMineFile(lines: readonly string[]): Outcome<Board, BoardProblem | MineFileProblem> | undefined {
  const headerLine = lines.findIndex((line) => HEADER.test(line));
  const [, width, height, stated] = (HEADER.exec(lines[headerLine] ?? '') ?? []).map(Number);
  const rest = lines
    .slice(headerLine + 1)
    .map((line) => line.replace(/\s/g, ''))
    .filter(Boolean);
  const end = rest.findIndex((line) => !ROW.test(line));
  const rows = end < 0 ? rest : rest.slice(0, end);
  if (headerLine < 0 || !rows.some((row) => /\D/.test(row))) return undefined;
  const second = lines.findIndex((line, index) => index > headerLine && HEADER.test(line));
  if (second >= 0) return refuse({ kind: 'several-boards', line: second + 1 });
  if (width > MAX_SIDE || height > MAX_SIDE) return refuse({ kind: 'oversized', width, height, most: MAX_SIDE });
  const odd = rows.find((row) => row.length !== width);
  if (rows.length < height || (odd === rows.at(-1) && odd && odd.length < width)) return refuse({ kind: 'cut-off' });
  if (rows.length > height)
    return refuse({ kind: 'header-mismatch', field: 'height', stated: height, found: rows.length });
  if (odd) return refuse({ kind: 'header-mismatch', field: 'width', stated: width, found: odd.length });
  const mines = Uint8Array.from(rows.join(''), (mark) => Number(MINE.test(mark)));
  const found = mines.filter(Boolean).length;
  if (found > stated) return refuse({ kind: 'header-mismatch', field: 'mines', stated, found });
  return found < stated ? refuse({ kind: 'mines-not-held', stated, found }) : accept({ width, height, mines });
}
