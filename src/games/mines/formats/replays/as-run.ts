import { clamp } from '../../../../core/clamp.ts';
import { writeLog } from '../../../../core/log.ts';
import { Replay } from '../../../../core/replay.ts';
import { isOver, type Status } from '../../../../core/rules.ts';
import type { ForeignGame } from '../../../../core/run.ts';
import { bbbvOf, countMines } from '../../rules/geometry.ts';
import { MAX_SIDE } from '../../rules/limits.ts';
import { actionOf, cellOf, DIG, rules } from '../../rules/rules.ts';
import { givenSetup, type Setup } from '../../rules/setup.ts';
import { Clicking } from './clicking.ts';
import { type PathPoint, writePath } from './pointer-path.ts';
import { Refusal } from './problem.ts';
import type { RawRecording } from './rawvf.ts';
import type { ClickRules, Recording } from './recording.ts';

/** A program's clock and the times of its events may differ by this much. */
const TIME_SLACK = 250;
/** No file states the second, and programs and their versions differ in all three. */
const DOUBTFUL_RULES = ['opensFlags', 'digsAfterChord', 'hasMarks'] as const;
/** In moves times cells, as each move copies the board. Past it, no further rules are tried. */
const TRYING_BUDGET = 500_000_000;

/** Another program's game as one of ours. */
export interface ReadReplay {
  game: ForeignGame<Setup>;
  status: Status;
  clicks: number;
}

interface Played {
  clicking: Clicking;
  points: PathPoint[];
  /** From the first dig to the last move. */
  time: number;
}

function playBy(clickRules: ClickRules, { board, events }: Recording): Played {
  const clicking = new Clicking(givenSetup(board), clickRules);
  const points: PathPoint[] = [];
  for (const event of events) {
    if (isOver(clicking.status)) break;
    clicking.take(event);
    const { left, right, middle } = clicking.held;
    // EVF writes any place off the board as this corner, where the pointer never was.
    const isPlaced = event.x !== board.width || event.y !== board.height;
    if (clicking.startedAt !== undefined && isPlaced)
      points.push({ at: event.at - clicking.startedAt, x: event.x, y: event.y, isPressed: left || right || middle });
  }
  const { entries, startedAt } = clicking;
  return { clicking, points, time: startedAt === undefined ? 0 : entries[entries.length - 1].at - startedAt };
}

/** The program's usual rules, and then each way of departing from them. */
function* rulesToTry(usual: ClickRules): Generator<ClickRules> {
  for (let departures = 0; departures < 2 ** DOUBTFUL_RULES.length; departures++) {
    const turned = DOUBTFUL_RULES.filter((_, index) => departures & (1 << index));
    yield { ...usual, ...Object.fromEntries(turned.map((rule) => [rule, !usual[rule]])) };
  }
}

/** Programs count from the first dig, or from the start of their recording. */
function endsOnTime({ clicking, time: taken }: Played, { time, mayCountFromOne }: Recording): boolean {
  if (time === undefined) return true;
  const stated = mayCountFromOne ? [time, time - 1000] : [time];
  const found = [taken, clicking.entries.at(-1)?.at ?? 0];
  return stated.some((one) => found.some((other) => Math.abs(one - other) <= TIME_SLACK));
}

/** Whether the file allows for a game that was left unfinished, and has events for all of its time. */
function mayBeUnfinished({ outcome, isAlwaysOver, time = 0, events }: Recording): boolean {
  return !outcome && !isAlwaysOver && (events.at(-1)?.at ?? 0) >= time - TIME_SLACK;
}

/** By the first rules that end the game as and when the file says. Where none do, it is unfinished or is refused. */
function play(recording: Recording): Played {
  const { format, outcome, time, seemsCutOff } = recording;
  let usual: Played | undefined;
  let endsAsStated = false;
  let work = 0;
  for (const clickRules of rulesToTry(recording.clickRules)) {
    const played = playBy(clickRules, recording);
    const { status } = played.clicking;
    usual ??= played;
    if (outcome ? status === outcome : isOver(status)) {
      if (endsOnTime(played, recording)) return played;
      endsAsStated = true;
    }
    // Where the file states nothing, no other rules can fit it better.
    if (time === undefined && !outcome) break;
    work += played.clicking.entries.length * recording.board.mines.length;
    if (work >= TRYING_BUDGET) break;
  }
  if (usual && !isOver(usual.clicking.status)) {
    if (seemsCutOff) throw new Refusal({ kind: 'replay-cut-off', format });
    if (mayBeUnfinished(recording)) return usual;
  }
  throw new Refusal(outcome === 'won' && !endsAsStated ? { kind: 'untrue-win' } : { kind: 'replay-damaged', format });
}

/** Refuses a board that is too large, or is not the one that its file describes. */
function checkBoard({ board, bbbv, format }: Recording): void {
  const { width, height } = board;
  if (width > MAX_SIDE || height > MAX_SIDE) throw new Refusal({ kind: 'oversized', width, height, most: MAX_SIDE });
  const mineCount = countMines(board);
  if (mineCount === 0 || mineCount === width * height || (bbbv && bbbv !== bbbvOf(board)))
    throw new Refusal({ kind: 'replay-damaged', format });
}

/** What one of our own exports adds, where it leads to the same end as the clicks do. */
function ownLog(
  { own = '' }: RawRecording,
  game: ForeignGame<Setup>,
  { state }: Clicking,
): Partial<ForeignGame<Setup>> {
  const [, log, wasted] = /^([\w-]{1,1000000})(?: (\d{1,9}))?$/.exec(own) ?? [];
  const end = log && Replay.of(rules, { ...game, log, time: Number.MAX_SAFE_INTEGER })?.end.head;
  if (!end || end.state.cells.join() !== state.cells.join()) return {};
  return { log, time: end.time, wasted: wasted ? Number(wasted) : undefined };
}

export function asRun(recording: RawRecording): ReadReplay {
  checkBoard(recording);
  const { board, player, program, format } = recording;
  const { clicking, points, time: taken } = play(recording);
  const { entries, startedAt = Number.POSITIVE_INFINITY, status, clicks } = clicking;
  // The program's own clock is the time that its player knows.
  const stated = recording.time ?? taken;
  const time = isOver(status) && stated >= 0 && Math.abs(stated - taken) <= TIME_SLACK ? stated : taken;
  const timed = entries.map(({ at, action }, index) => ({
    at: index === entries.length - 1 ? time : clamp(at - startedAt, 0, time),
    action,
  }));
  const firstDig = entries.find(({ action }) => actionOf(action) === DIG);
  const start = firstDig && !board.mines[cellOf(firstDig.action)] ? cellOf(firstDig.action) : undefined;
  const game = {
    setup: givenSetup({ ...board, start }),
    log: writeLog(timed),
    time,
    wasted: Math.max(0, clicks - entries.length),
    source: { player, program: program || format, path: writePath(points, board) },
  };
  const own = ownLog(recording, game, clicking);
  return { game: { ...game, ...own }, status, clicks: own.log ? clicksIn({ ...game, ...own }) : clicks };
}

const clicksIn = (game: ForeignGame<Setup>): number =>
  (Replay.of(rules, game)?.end.head.state.moves ?? 0) + (game.wasted ?? 0);
