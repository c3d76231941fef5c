// RAWVF, the text that the other formats can be turned into.
import { quoted } from '../../../../core/link-text.ts';
import type { Board } from '../../rules/geometry.ts';
import { cleanName } from './names.ts';
import { Refusal } from './problem.ts';
import { type EventKind, EventList, emptyBoard, type Recording } from './recording.ts';

const NEWEST = 6;
export const CELL_PIXELS = 16;
/** The header line that holds our own log and count of wasted clicks, which say more than clicks can. */
export const OWN_FIELD = 'PocketClassics_Log';

const VERSION_LINE = /^rawvf_version\s*:/i;
const BOARD_LINE = /^board\s*:$/i;
const ROW = /^[*.0-8][*.0-8\s]*$/;
/** FreeSweeper has no line `Events:`, and goes straight on to `0.000 start`. */
const AFTER_BOARD = /^(events\s*:|-?\d{1,9}[.,]\d{1,9}\s+[a-z]{2})/i;
/** `1.230 lc 3 4 (40 56)`: the cell from 1, and the place in pixels. Either may be missing. */
const MOUSE_EVENT =
  /^(-?\d{1,9}(?:[.,]\d{1,9})?)\s+(m[vt]|[lrm][cr]|sc)\b(?:\s+(-?\d{1,9})\s+(-?\d{1,9}))?(?:\s*\(\s*(-?\d{1,9})[\s,]+(-?\d{1,9})\s*\))?/i;
const ENDING = /^(?:-?[\d.,]{1,20}\s+)?(won|lost|boom|blast|nonstandard)$/i;
const LACKED_OPTIONS = ['elmartechnique', 'nonomouse'];

export type RawRecording = Recording & { own?: string };
type Header = Map<string, string>;

interface Parts {
  header: Header;
  rows: readonly string[];
  eventLines: readonly string[];
  /** How many lines stand before those. */
  linesBefore: number;
}

const millisecondsOf = (seconds: string): number => Math.round(Number(seconds.replace(',', '.')) * 1000);
const timeOf = (header: Header): number | undefined => millisecondsOf(header.get('time') ?? '') || undefined;
const isOn = (header: Header, option: string): boolean => header.get(option)?.toLowerCase() === 'on';

function outcomeOf(ending = ''): Recording['outcome'] {
  if (/won$/i.test(ending)) return 'won';
  return /(los[st]|boom|blast)$/i.test(ending) ? 'lost' : undefined;
}

function readHeader(lines: readonly string[]): Header {
  const header: Header = new Map();
  for (const line of lines) {
    const colon = line.indexOf(':');
    if (colon > 0) header.set(line.slice(0, colon).trim().toLowerCase(), line.slice(colon + 1).trim());
  }
  return header;
}

/** minesweeper-rawvf's analyser leaves out the line `Board:`. */
function findRows(lines: readonly string[]): number | undefined {
  const boardLine = lines.findIndex((line) => BOARD_LINE.test(line));
  if (boardLine >= 0) return boardLine + 1;
  const versionLine = lines.findIndex((line) => VERSION_LINE.test(line));
  if (versionLine < 0) return undefined;
  const firstRow = lines.findIndex((line, index) => index > versionLine && ROW.test(line));
  return firstRow < 0 ? lines.length : firstRow;
}

/** `lines` are trimmed. Undefined where they tell of no game, and so are at most a board. */
export function findRawvf(lines: readonly string[]): Parts | undefined {
  const start = findRows(lines);
  if (start === undefined) return undefined;
  const after = lines.findIndex((line, index) => index >= start && AFTER_BOARD.test(line));
  const end = after < 0 ? lines.length : after;
  const [header, eventLines] = [readHeader(lines.slice(0, start)), lines.slice(end)];
  const claimsGame = header.has('rawvf_version') && (timeOf(header) ?? outcomeOf(header.get('status')));
  const isGame = claimsGame || eventLines.some((line) => MOUSE_EVENT.test(line));
  return isGame ? { header, rows: lines.slice(start, end), eventLines, linesBefore: end } : undefined;
}

function checkHeader(header: Header): void {
  const version = Number.parseInt(header.get('rawvf_version')?.replace(/^rev\s*/i, '') ?? '', 10);
  if (version > NEWEST) throw new Refusal({ kind: 'newer-replay', format: 'RAWVF', version });
  const mode =
    [header.get('level'), header.get('mode')].find((name) => /marathon|recursive/i.test(name ?? '')) ??
    LACKED_OPTIONS.find((option) => isOn(header, option));
  if (mode) throw new Refusal({ kind: 'lacked-mode', format: 'RAWVF', mode: quoted(mode) });
}

function readBoard(lines: readonly string[], header: Header): Board {
  const rows = lines.map((line) => line.replace(/\s/g, '')).filter(Boolean);
  const width = rows[0]?.length ?? 0;
  if (rows.some((row) => row.length !== width || !ROW.test(row)))
    throw new Refusal({ kind: 'replay-damaged', format: 'RAWVF' });
  const board = emptyBoard(width, rows.length, 'RAWVF');
  board.mines.set([...rows.join('')].map((mark) => Number(mark === '*')));
  const facts = { width: board.width, height: board.height, mines: board.mines.filter(Boolean).length };
  for (const field of ['width', 'height', 'mines'] as const) {
    const [stated, found] = [Number(header.get(field) ?? facts[field]), facts[field]];
    if (stated !== found && Number.isFinite(stated))
      throw new Refusal({ kind: 'header-mismatch', field, stated, found });
  }
  return board;
}

function readEvents(lines: readonly string[], cell: number): EventList {
  const list = new EventList('RAWVF');
  for (const line of lines) {
    const [, time, kind, column, row, x, y] = MOUSE_EVENT.exec(line) ?? [];
    const add = (across: number, down: number): void =>
      list.add(kind.toLowerCase() as EventKind, millisecondsOf(time), across, down);
    if (x) add(Number(x) / cell, Number(y) / cell);
    else if (column) add(Number(column) - 0.5, Number(row) - 0.5);
  }
  return list;
}

/** For a text without a line that ends the game, which many whole ones lack too. */
function seemsCutOff(header: Header, mouseLines: readonly string[]): boolean {
  const [, lastTime, lastKind] = MOUSE_EVENT.exec(mouseLines[mouseLines.length - 1]) as string[];
  const time = timeOf(header);
  const stopsEarly = time !== undefined && (millisecondsOf(lastTime) < time || /c$/i.test(lastKind));
  return stopsEarly || outcomeOf(header.get('status')) !== undefined;
}

export function readRawvf({ header, rows, eventLines, linesBefore }: Parts): RawRecording {
  checkHeader(header);
  const nextBoard = eventLines.findIndex((line) => BOARD_LINE.test(line));
  if (nextBoard >= 0) throw new Refusal({ kind: 'several-boards', line: linesBefore + nextBoard + 1 });
  const mouseLines = eventLines.filter((line) => MOUSE_EVENT.test(line));
  // Half a line would name another cell: `lr 3 1` of `lr 3 14 (40 216)`.
  const stopsInLine = mouseLines[0]?.includes(')') && !mouseLines[mouseLines.length - 1].includes(')');
  if (stopsInLine) mouseLines.pop();
  if (mouseLines.length === 0) throw new Refusal({ kind: 'replay-cut-off', format: 'RAWVF' });
  const ending = eventLines.findLast((line) => ENDING.test(line));
  return {
    format: 'RAWVF',
    board: readBoard(rows, header),
    events: readEvents(mouseLines, Math.max(1, Number(header.get('squaresize')) || CELL_PIXELS)).events,
    clickRules: {
      hasMarks: isOn(header, 'marks') || isOn(header, 'questionmarks'),
      chordsOnClick: isOn(header, 'superclick'),
      flagsAround: isOn(header, 'superflag'),
    },
    player: cleanName(header.get('player') ?? ''),
    program: cleanName(`${header.get('program') ?? ''} ${header.get('version') ?? ''}`),
    bbbv: Number(header.get('bbbv') ?? header.get('3bv')) || 0,
    time: timeOf(header),
    mayCountFromOne: true,
    outcome: outcomeOf(ending ?? header.get('status')),
    seemsCutOff: !ending && (stopsInLine || seemsCutOff(header, mouseLines)),
    own: header.get(OWN_FIELD.toLowerCase()),
  };
}
