export interface Size {
  width: number;
  height: number;
}

/** A minefield. Cells are numbered row by row, `y * width + x`; `mines` holds 1 for a mine and 0 for the rest. */
export interface Board extends Size {
  mines: Uint8Array;
}

/** What a board is to be like before its mines are laid. */
export interface BoardSpec extends Size {
  mineCount: number;
}

export function neighbours({ width, height }: Size, cell: number): number[] {
  const x = cell % width;
  const y = (cell - x) / width;
  const found: number[] = [];
  for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
    for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
      if (row !== y || column !== x) found.push(row * width + column);
    }
  }
  return found;
}

export const countMines = (board: Board): number => board.mines.reduce((sum, mine) => sum + mine, 0);

/** How many mines touch each cell. */
export function numbersOf(board: Board): Uint8Array {
  const numbers = new Uint8Array(board.mines.length);
  board.mines.forEach((mine, cell) => {
    if (mine) for (const other of neighbours(board, cell)) numbers[other]++;
  });
  return numbers;
}

/** The openings: each lists a connected area of zeros with the numbers on its border, which openings may share. */
export function regionsOf(board: Board): number[][] {
  const numbers = numbersOf(board);
  const lastRegion = new Int32Array(numbers.length).fill(-1);
  const regions: number[][] = [];
  for (let first = 0; first < numbers.length; first++) {
    if (board.mines[first] || numbers[first] > 0 || lastRegion[first] >= 0) continue;
    const region = [first];
    lastRegion[first] = regions.length;
    for (const cell of region) {
      if (numbers[cell] > 0) continue;
      for (const other of neighbours(board, cell)) {
        if (lastRegion[other] !== regions.length) region.push(other);
        lastRegion[other] = regions.length;
      }
    }
    regions.push(region);
  }
  return regions;
}

/** 3BV, the fewest digs that clear the board: its openings, plus the numbers that touch none. */
export function bbbvOf(board: Board): number {
  const regions = regionsOf(board);
  return regions.length + board.mines.length - countMines(board) - new Set(regions.flat()).size;
}

/** Rows of `*` for a mine and `.` for the rest. */
export function rowsOf({ width, height, mines }: Board): string[] {
  const rows: string[] = [];
  for (let y = 0; y < height; y++) {
    let row = '';
    for (let x = 0; x < width; x++) row += mines[y * width + x] ? '*' : '.';
    rows.push(row);
  }
  return rows;
}

/** The reverse of `rowsOf`, for rows known to be well formed. Outside input goes through `readBoard`. */
export const boardOfRows = (rows: readonly string[]): Board => ({
  width: rows[0].length,
  height: rows.length,
  mines: Uint8Array.from(rows.join(''), (mark) => (mark === '*' ? 1 : 0)),
});
