import { clamp } from '../../../../core/clamp.ts';
import { CHECK, CLOSE } from '../../../../ui/controls/icons.ts';
import { themeColours } from '../../../../ui/look/theme.ts';
import { wrapText } from '../../../../ui/look/wrap-text.ts';
import { allCells } from '../../rules/geometry.ts';
import { FLAG, OPEN, type State } from '../../rules/rules.ts';
import type { Odds } from '../../solver/deduction/odds.ts';
import { Tiling } from '../board/tiling.ts';
import { MINE, PENNANT } from '../icons.ts';
import type { Marks, Role } from '../marks.ts';
import { formatOdds } from '../odds.ts';
import type { Note } from './notes.ts';

/** In the picture's pixels. */
const BOARD_SIDE = 1200;
const LEAST_WIDTH = 720;
const MARGIN = 32;
const TEXT_SIZE = 32;
const LINE_HEIGHT = 42;

const RINGS: Partial<Record<Role, string>> = {
  clue: '--mines-lit',
  guess: '--mines-on-cover',
  broken: '--mines-3',
};

export interface Answered {
  state: State;
  notes: ReadonlyMap<number, Note>;
  odds?: Odds;
  marks: Marks;
  text: string;
}

type Colours = (token: string) => string;

/** A canvas knows nothing of the theme, so each colour is asked of the page once. */
function knownColours(): Colours {
  const known: Record<string, string> = {};
  return (token) => {
    known[token] ??= themeColours([token])[0];
    return known[token];
  };
}

const fontOf = (size: number): string => `800 ${size}px ${getComputedStyle(document.body).fontFamily}`;

/** Each cell is drawn on an icon's grid, 24 units across with its middle at 12, 12. */
function drawCells(
  pen: CanvasRenderingContext2D,
  { state, notes, odds, marks }: Answered,
  tiling: Tiling,
  colour: Colours,
): void {
  const stroke = (path: string, token: string, width = 2.4): void => {
    Object.assign(pen, { strokeStyle: colour(token), lineWidth: width }).stroke(new Path2D(path));
  };
  const write = (text: string, token: string, size: number, x = 12, y = 13): void => {
    Object.assign(pen, { fillStyle: colour(token), font: fontOf(size) }).fillText(text, x, y);
  };
  const faceOf = (cell: number, note?: Note, role?: Role): string => {
    if (state.cells[cell] === OPEN) return role ? '--mines-lit-ground' : '--mines-open';
    if (role === 'safe') return '--mines-safe';
    if (state.cells[cell] !== FLAG) return note || role || odds ? '--mines-bared' : '--mines-cover';
    return note === 'wrongFlag' ? '--mines-on-cover' : note === 'unprovenFlag' ? '--mines-unsure' : '--mines-flag';
  };
  Object.assign(pen, { lineCap: 'round', lineJoin: 'round', textAlign: 'center', textBaseline: 'middle' });
  for (const cell of allCells(state.board)) {
    const [note, role, shows] = [notes.get(cell), marks.get(cell), state.numbers[cell]];
    const { x, y } = tiling.middleOf(cell);
    const outline = new Path2D(tiling.outlineOf([cell], 0.94));
    pen.fillStyle = colour(faceOf(cell, note, role));
    pen.fill(outline);
    pen.save();
    pen.clip(outline);
    pen.transform(1 / 24, 0, 0, 1 / 24, x - 0.5, y - 0.5);
    if (role === 'shared') stroke('M-4 12l16-16M-4 20l24-24M-4 28l32-32M4 28l24-24M12 28l16-16', '--mines-stripe');
    if (role === 'support') stroke('M2 2h20v20H2z', '--mines-lit', 2);
    const ring = role && RINGS[role];
    if (ring) stroke('M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20z', ring, 2);
    pen.transform(0.75, 0, 0, 0.75, 3, 3);
    if (shows > 0) write(String(shows), `--mines-${shows}`, 20);
    else if (state.cells[cell] === FLAG) stroke(PENNANT, '--mines-on-mark');
    else if (note === 'safe') stroke(CHECK, role === 'safe' ? '--mines-on-mark' : '--mines-safe', 4);
    else if (note === 'mine') {
      stroke(MINE, '--mines-on-cover');
      Object.assign(pen, { fillStyle: colour('--mines-on-cover') }).fill(new Path2D(MINE));
    } else if (odds && state.cells[cell] !== OPEN)
      write(formatOdds(odds.odds[cell], odds.estimated), '--mines-on-cover', 10);
    if (note === 'wrongFlag') stroke(CLOSE, '--mines-blast', 3);
    if (note === 'unprovenFlag') write('?', '--mines-on-mark', 14, 19, 21);
    pen.restore();
  }
}

/** The position with its marks, and the sentence that they belong to under it. */
export function answerPicture(answered: Answered): HTMLCanvasElement {
  const tiling = new Tiling(answered.state.board);
  const { extent } = tiling;
  const cellSize = clamp(Math.floor(BOARD_SIDE / Math.max(extent.width, extent.height)), 24, 96);
  const width = Math.max(LEAST_WIDTH, Math.ceil(extent.width * cellSize) + 2 * MARGIN);
  const textTop = extent.height * cellSize + 2 * MARGIN;
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const colour = knownColours();
  pen.font = fontOf(TEXT_SIZE);
  const lines = wrapText(pen, answered.text, width - 2 * MARGIN);
  Object.assign(canvas, { width, height: Math.ceil(textTop + lines.length * LINE_HEIGHT + MARGIN) });

  Object.assign(pen, { fillStyle: colour('--paper') }).fillRect(0, 0, width, canvas.height);
  Object.assign(pen, { fillStyle: colour('--ink'), font: fontOf(TEXT_SIZE), textAlign: 'center', textBaseline: 'top' });
  for (const [index, line] of lines.entries())
    pen.fillText(`\u2068${line}\u2069`, width / 2, textTop + index * LINE_HEIGHT);
  pen.transform(cellSize, 0, 0, cellSize, (width - extent.width * cellSize) / 2, MARGIN);
  pen.fillStyle = colour('--mines-ground');
  pen.fill(new Path2D(tiling.outlineOf(undefined, 1.1)));
  drawCells(pen, answered, tiling, colour);
  return canvas;
}
