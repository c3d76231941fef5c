import type { Board } from '../../rules/geometry.ts';
import { Refusal, type ReplayFormat } from './problem.ts';

/** What a mouse does, by RAWVF's and EVF's names. */
export type EventKind =
  | 'mv'
  /** A press and a release of the left, right and middle button. */
  | 'lc'
  | 'lr'
  | 'rc'
  | 'rr'
  | 'mc'
  | 'mr'
  /** A left press with Shift held. */
  | 'sc'
  /** Question marks are switched on or off. */
  | 'mt'
  /** A flag that was there before the game began. */
  | 'pf'
  /** A press of whichever of the left and right buttons is still up. */
  | 'cc'
  /** A press or a release, whichever is due. */
  | 'l'
  | 'r'
  | 'm';

/** RMV and EVF number their events alike, from 1. */
export const NUMBERED_KINDS: readonly (EventKind | undefined)[] = [
  undefined,
  ...(['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'pf', 'cc', 'l', 'r', 'm'] as const),
];

/** `x` and `y` are in cells from the board's top left corner, and `at` in milliseconds. */
export interface MouseEvent {
  kind: EventKind;
  at: number;
  x: number;
  y: number;
}

/** The ways in which programs differ in what a click does. */
export interface ClickRules {
  /** A right click turns a flag into a question mark. */
  hasMarks?: boolean;
  /** An opening digs the wrong flags that stand in it. */
  opensFlags?: boolean;
  /** The left button still digs when it is released after a chord: the "Rilian click" of early Arbiters. */
  digsAfterChord?: boolean;
  /** A left click on a number chords. */
  chordsOnClick?: boolean;
  /** A right click on a number flags the cells around it, where they must all be mines. */
  flagsAround?: boolean;
}

/** A game as another program wrote it down. */
export interface Recording {
  format: ReplayFormat;
  board: Board;
  events: MouseEvent[];
  clickRules: ClickRules;
  player: string;
  program: string;
  /** The board's 3BV, the time and the ending that the file states. A 3BV of 0 states nothing. */
  bbbv?: number;
  time?: number;
  outcome?: 'won' | 'lost';
  /** Its program saves a game only once that is won or lost. */
  isAlwaysOver?: boolean;
  /** The stated time may count from one second, as the clock on screen does. */
  mayCountFromOne?: boolean;
  /** The file has no mark of its end, and seems to stop early. It does, unless its clicks end the game. */
  seemsCutOff?: boolean;
}

const MOST_CLICKS = 100_000;
/** A path needs no more than this, and a longer game's is thinned further when it is stored. */
const SHORTEST_MOVE = 20;
const MOST_MOVES = 300_000;
const LONGEST_GAME = 100 * 3_600_000;

/** Collects events in bounded memory, however many a file has. */
export class EventList {
  readonly events: MouseEvent[] = [];
  private presses = 0;

  constructor(private readonly format: ReplayFormat) {}

  add(kind: EventKind, time: number, x: number, y: number): void {
    if (!(Math.abs(time) <= LONGEST_GAME)) throw new Refusal({ kind: 'replay-damaged', format: this.format });
    const latest = this.events.at(-1)?.at ?? time;
    if (kind === 'mv' && (time - latest < SHORTEST_MOVE || this.events.length >= MOST_MOVES)) return;
    if (kind !== 'mv' && ++this.presses > 2 * MOST_CLICKS)
      throw new Refusal({ kind: 'too-many-clicks', most: MOST_CLICKS });
    this.events.push({ kind, at: Math.max(time, latest), x, y });
  }
}

export function emptyBoard(width: number, height: number, format: ReplayFormat): Board {
  if (width * height === 0) throw new Refusal({ kind: 'replay-damaged', format });
  return { width, height, mines: new Uint8Array(width * height) };
}

export function layMine({ width, height, mines }: Board, x: number, y: number, format: ReplayFormat): void {
  const isOnBoard = x >= 0 && y >= 0 && x < width && y < height;
  if (!isOnBoard || mines[y * width + x]++) throw new Refusal({ kind: 'replay-damaged', format });
}

/** Modes up to this differ only in how the mines were laid, and the file has them as they lay in the end. */
const LAST_PLAIN_MODE = 10;
const RECURSIVE_MODES = ['recursive chords', 'recursive flags', 'recursive chords and flags'];

/** For RMV and EVF, which number their modes alike. It comes last, as a damaged file may seem to be of any mode. */
export function checkMode(mode: number, format: ReplayFormat): void {
  if (mode <= LAST_PLAIN_MODE) return;
  const name = mode <= 16 ? `${mode}: ${RECURSIVE_MODES[(mode - 11) % 3]}` : String(mode);
  throw new Refusal({ kind: 'lacked-mode', format, mode: name });
}
