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
/** A game that stops this long before its stated time has lost its end. */
const TIME_SLACK = 100;

/** `1.230 lc 3 4 (40 56)`: the cell from 1, and the place in pixels. Either may be missing. */
const MOUSE_EVENT =
  /^(-?\d{1,9}(?:[.,]\d{1,9})?)\s+(mv|[lrm][cr]|sc)\b(?:\s+(-?\d{1,9})\s+(-?\d{1,9}))?(?:\s*\(\s*(-?\d{1,9})[\s,]+(-?\d{1,9})\s*\))?/i;
const ENDING = /^(?:-?[\d.,]{1,20}\s+)?(won|lost|boom|blast)$/i;
const LACKED_OPTIONS = ['elmartechnique', 'nonomouse'];

export type RawRecording = Recording & { own?: string };

const millisecondsOf = (seconds: string): number => Math.round(Number(seconds.replace(',', '.')) * 1000);

const isBoardLine = (line: string): boolean => /^board\s*:$/i.test(line);

/** One that has no mouse event is only a board. */
export function isRawvf(lines: readonly string[]): boolean {
  const board = lines.findIndex(isBoardLine);
  const events = lines.findIndex((line, index) => index > board && /^events\s*:$/i.test(line));
  return board >= 0 && events >= 0 && lines.some((line, index) => index > events && MOUSE_EVENT.test(line));
}

function readHeader(lines: readonly string[]): Map<string, string> {
  const header = new Map<string, string>();
  for (const line of lines) {
    const colon = line.indexOf(':');
    if (colon > 0) header.set(line.slice(0, colon).trim().toLowerCase(), line.slice(colon + 1).trim());
  }
  const version = Number.parseInt(header.get('rawvf_version')?.replace(/^rev\s*/i, '') ?? '', 10);
  if (version > NEWEST) throw new Refusal({ kind: 'newer-replay', format: 'RAWVF', version });
  const mode =
    [header.get('level'), header.get('mode')].find((name) => /marathon|recursive/i.test(name ?? '')) ??
    LACKED_OPTIONS.find((option) => header.get(option)?.toLowerCase() === 'on');
  if (mode) throw new Refusal({ kind: 'lacked-mode', format: 'RAWVF', mode: quoted(mode) });
  return header;
}

function readBoard(lines: readonly string[], header: Map<string, string>): Board {
  const rows = lines.map((line) => line.replace(/\s/g, '')).filter(Boolean);
  const board = emptyBoard(rows[0]?.length ?? 0, rows.length, 'RAWVF');
  if (rows.some((row) => row.length !== board.width || /[^*.0-8]/.test(row)))
    throw new Refusal({ kind: 'replay-damaged', format: 'RAWVF' });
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

/** `lines` are trimmed, and `isRawvf`. */
export function readRawvf(lines: readonly string[]): RawRecording {
  const boardLine = lines.findIndex(isBoardLine);
  const eventsLine = lines.findIndex((line, index) => index > boardLine && /^events\s*:$/i.test(line));
  const header = readHeader(lines.slice(0, boardLine));
  const isOn = (option: string): boolean => header.get(option)?.toLowerCase() === 'on';
  const board = readBoard(lines.slice(boardLine + 1, eventsLine), header);
  const eventLines = lines.slice(eventsLine + 1);
  const { events } = readEvents(eventLines, Math.max(1, Number(header.get('squaresize')) || CELL_PIXELS));
  const ending = eventLines.findLast((line) => ENDING.test(line)) ?? header.get('status') ?? '';
  const time = millisecondsOf(header.get('time') ?? '') || undefined;
  // The text has no last line by which to know that it is whole.
  if (time && !eventLines.some((line) => ENDING.test(line)) && (events.at(-1)?.at ?? 0) < time - TIME_SLACK)
    throw new Refusal({ kind: 'replay-cut-off', format: 'RAWVF' });
  return {
    format: 'RAWVF',
    board,
    events,
    clickRules: { hasMarks: isOn('marks'), chordsOnClick: isOn('superclick'), flagsAround: isOn('superflag') },
    player: cleanName(header.get('player') ?? ''),
    program: cleanName(`${header.get('program') ?? ''} ${header.get('version') ?? ''}`),
    time,
    outcome: /won$/i.test(ending) ? 'won' : /(lost|boom|blast)$/i.test(ending) ? 'lost' : undefined,
    own: header.get(OWN_FIELD.toLowerCase()),
  };
}
