import $ from 'jquery';
import { Random } from '../../../core/random.ts';
import { onAbort } from '../../../core/signal.ts';
import { listAll, sentences } from '../../../platform/lists.ts';
import type { DrillBoard } from '../../../ui/game/drill.ts';
import { announce } from '../../../ui/sheets/toast.ts';
import { t } from '../locales/index.ts';
import { type Board, tileMovedBy } from '../rules/geometry.ts';
import { movesBetween, type State } from '../rules/rules.ts';
import { boardOf, type Setup, storedBoard } from '../rules/setup.ts';
import { isHome, play } from '../solver/method/board.ts';
import { movesOf } from '../solver/method/method.ts';
import { finishedTiles } from '../solver/method/progress.ts';
import type { Aim, Step } from '../solver/method/step.ts';
import { type FirstSlip, firstSlip } from '../solver/method/study/first-slip.ts';
import { disguised } from '../solver/method/study/problem.ts';
import type { Problem } from '../solver/method/study/skills.ts';
import { limitOf, stepsFor, type Task } from '../solver/method/study/task.ts';
import { describePush } from '../view/feedback.ts';
import type { Marks } from '../view/marks.ts';
import type { SlideRenderer } from '../view/renderer.ts';
import { Input } from './input.ts';
import { describeMove, SHOWING_PACE, stepMarks, withCross } from './step-marks.ts';

/** The time to read the verdict before the answer moves, and to look at its end. A slip takes longer to find. */
const ANSWER_REST = 1500;
const SLIP_REST = 4000;

/** The steps from `start`, and the tile that was moved there instead. */
interface Answer extends Pick<Marks, 'spare'> {
  start: Board;
  steps: readonly Step[];
  wrong?: number;
}

/** Plays it, and then leaves its first step drawn. The runner has stopped, so only the grid moves. */
function playAnswer(renderer: SlideRenderer, { start, steps, wrong, spare }: Answer, signal: AbortSignal): void {
  const showStart = (): void => {
    const marks = { ...stepMarks(start, steps[0]), spare };
    renderer.draw({ ...start, moves: 0 });
    renderer.mark(wrong ? withCross(marks, wrong) : marks);
  };
  const remainders = steps.flatMap((step) =>
    Array.from(step.moves, (_, made) => ({ ...step, moves: step.moves.slice(made) })),
  );
  const showing = $({}).delay((wrong ? SLIP_REST : ANSWER_REST) - SHOWING_PACE);
  let board = start;
  for (const [index, { moves }] of remainders.entries())
    showing.delay(SHOWING_PACE).queue((next) => {
      const rest = remainders[index + 1];
      board = play(board, moves[0]);
      renderer.grid.slide(board.tiles, moves[0]);
      renderer.mark({ ...(rest ? stepMarks(board, rest) : { finished: finishedTiles(board) }), spare });
      next();
    });
  showing.delay(ANSWER_REST).queue(showStart);
  onAbort(signal, () => showing.stop(true));
  showStart();
}

/** The method's way through a task, in one sentence. */
function howTo({ kind, tiles }: Task, steps: readonly Step[]): string {
  const stepWith = (...aims: Aim[]): Step | undefined => steps.find(({ aim }) => aims.includes(aim));
  const [stuck, join, turn] = [stepWith('swapped', 'trapped'), stepWith('join'), stepWith('turn')];
  if (kind === 'tile') return t.drills.howToPlace({ tile: tiles[0] });
  if (stuck) return t.drills.howToFree({ tile: stuck.tiles[0] });
  if (kind === 'finish')
    return turn ? t.drills.howToFinish({ one: turn.tiles[0], other: turn.tiles[1] }) : t.steps.finish;
  return join ? t.drills.howToPair({ parked: join.partner as number, other: join.tiles[0] }) : t.drills.howToTurn;
}

/** The dashed squares and the ticks, for a screen reader. */
function describeMarks({ width }: Board, wanted: readonly number[], finished: readonly number[]): string {
  const aims = wanted.map((tile) =>
    t.drills.said.aim({ tile, row: Math.ceil(tile / width), column: ((tile - 1) % width) + 1 }),
  );
  return sentences(
    ...aims,
    finished.length > 0 ? t.drills.said.ticked({ tiles: listAll(finished.map(String)) }) : undefined,
  );
}

type SlideDrill = DrillBoard<Setup, State, SlideRenderer>;

/** With no move to spare, it is missed at the first one that leaves every shortest way. */
function shortestBoard(start: Board, ways: readonly string[]): SlideDrill {
  const moves = ways[0].length;
  return {
    setup: { ...storedBoard(start), picture: 'plain' },
    task: t.drills.shortest({ moves }),
    startControllers({ runner, signal, end }, renderer) {
      let played = '';
      const showRest = (text: (board: Board, way: string) => string, wrong?: string): void => {
        const board = play(start, played);
        const rest = (ways.find((way) => way.startsWith(played)) as string).slice(played.length);
        end(false, text(board, rest), { places: describeMove(board, rest[0]) });
        const steps: Step[] = [{ aim: 'finish', line: 'row', tiles: [], moves: rest }];
        playAnswer(renderer, { start: board, steps, wrong: wrong ? tileMovedBy(board, wrong) : undefined }, signal);
      };
      new Input(runner, renderer.grid, () => undefined);
      runner.on('changed', (change) => {
        announce(describePush(change));
        for (const move of movesBetween(change.previous, change.state)) {
          if (!ways.some((way) => way.startsWith(played + move))) {
            const why = (board: Board, rest: string): string =>
              sentences(
                t.drills.slip({ kind: 'detour', tile: tileMovedBy(board, move) }),
                t.drills.instead({ tile: tileMovedBy(board, rest[0]) }),
              );
            return showRest(why, move);
          }
          played += move;
          if (played.length === moves) return end(true, t.drills.noShorterWay);
        }
      });
      return {
        showAnswer: () => showRest((board, rest) => t.drills.shortestWay({ tile: tileMovedBy(board, rest[0]) })),
      };
    },
  };
}

export const drillBoard = (problem: Problem, seed: number): SlideDrill =>
  problem.ways ? shortestBoard(boardOf(problem), problem.ways) : taskBoard(problem, seed);

/** Any way counts that has the task's tiles and the finished ones at home within the limit. */
function taskBoard(problem: Problem, seed: number): SlideDrill {
  const { board: start, task } = disguised(problem, new Random(seed));
  const steps = stepsFor(start, task);
  const method = movesOf(steps).length;
  const limit = limitOf(problem, method);
  const finished = finishedTiles(start);
  const wanted = task.tiles.filter((tile) => !finished.includes(tile));
  const spare = start.tiles.filter((tile) => tile > 0 && !finished.includes(tile) && !wanted.includes(tile));
  const isWhole = task.kind === 'finish';
  const [first, second] = task.tiles;
  const bring = second
    ? t.drills.bringTwo({ one: first, other: second, limit })
    : t.drills.bringOne({ tile: first, limit });
  const goal = isWhole ? t.drills.finish({ limit }) : bring;

  return {
    setup: { ...storedBoard(start), picture: 'plain' },
    task: finished.length > 0 && !isWhole ? sentences(goal, t.drills.keepTicked) : goal,
    places: isWhole ? undefined : describeMarks(start, wanted, finished),
    startControllers({ runner, signal, end }, renderer) {
      const aims = isWhole ? [] : wanted.map((tile) => ({ tile, cell: tile - 1 }));
      let played = '';
      const showAnswer = (): void => {
        end(false, howTo(task, steps), { places: describeMove(start, steps[0].moves[0]) });
        playAnswer(renderer, { start, steps, spare }, signal);
      };
      const showSlip = ({ board, steps: better, fault }: FirstSlip): void => {
        const tile = tileMovedBy(board, better[0].moves[0]);
        end(false, sentences(t.drills.outOfMoves, t.drills.slip(fault), t.drills.instead({ tile })));
        playAnswer(renderer, { start: board, steps: better, wrong: fault.tile, spare }, signal);
      };
      const miss = (): void => {
        const slip = firstSlip(start, task, played);
        if (slip) showSlip(slip);
        else showAnswer();
      };
      const mark = (board: Board): void => {
        const stray = finished.filter((tile) => !isHome(board, tile));
        renderer.mark({ aims, finished: finished.filter((tile) => isHome(board, tile)), wrong: stray, spare });
      };
      mark(start);
      new Input(runner, renderer.grid, () => undefined);
      runner.on('changed', (change) => {
        const board = change.state;
        const { moves } = board;
        played += movesBetween(change.previous, board);
        announce(describePush(change));
        if (moves <= limit && [...finished, ...wanted].every((tile) => isHome(board, tile))) {
          renderer.mark({ finished: isWhole ? [] : [...finished, ...wanted], spare });
          end(true, t.drills.solved({ moves, method }));
        } else if (moves >= limit) miss();
        else mark(board);
      });
      return { showAnswer };
    },
  };
}
