import type { Move } from '../../../core/rules.ts';
import type { DrillBoard, DrillContext, DrillControls } from '../../../ui/game/drill.ts';
import { t } from '../locales/index.ts';
import { dugBy } from '../rules/dug.ts';
import { actionOf, MARK, moveOf, rules, type State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { answerOf, type Problem, stateOf, turned } from '../solver/drills/problem.ts';
import type { Solution } from '../solver/jobs.ts';
import { sightOf } from '../solver/sight.ts';
import type { MinesRenderer } from '../view/renderer.ts';
import { askEngine } from './engine.ts';
import { type Explanation, explainReasoning } from './hints/explain.ts';
import { explainMiss } from './hints/miss.ts';
import { readOut } from './hints/read-out.ts';
import { Tutor } from './hints/tutor.ts';
import { bindInput } from './input.ts';
import { type Intent, moveFor } from './moves.ts';

function startDrill(
  context: DrillContext<Setup, State>,
  renderer: MinesRenderer,
  answer: number,
  solution: Solution,
): DrillControls {
  const { runner, words, end } = context;
  const start = runner.state;
  const reasoning = solution.safe.get(answer);
  const theAnswer = (): Explanation =>
    reasoning ? explainReasoning(reasoning) : { text: t.claims.safe, marks: new Map([[answer, 'safe']]) };

  /** The board goes back to how it began, as the player's own flags would muddle the marks. */
  function miss(dug?: number): void {
    const { text, marks } = dug === undefined ? theAnswer() : explainMiss(start, solution, dug, answer);
    start.cells.forEach((look, cell) => {
      while (runner.state.cells[cell] !== look && runner.play(moveOf(MARK, cell)));
    });
    renderer.mark(marks);
    const tutor = reasoning && new Tutor({ cell: answer, text, marks, reasoning }, words, renderer);
    const hasMore = tutor && (dug !== undefined || tutor.hasMoreToTell);
    const more = hasMore ? { label: t.walkButtons.why, onPress: () => tutor.goOn() } : undefined;
    end(false, text, { more, places: readOut({ text: '', marks }, renderer.grid).trim() });
  }

  function solve(move: Move): void {
    runner.play(move);
    end(true, t.drills.certain);
  }

  /** A dig that is not certain is not made, so that the position is still there to learn from. */
  function play(intent: Intent, cell: number): void {
    const { state } = runner;
    const move = moveFor(intent, cell, state);
    const next = move === undefined ? undefined : rules.apply(state, move);
    if (move === undefined || !next) return;
    if (actionOf(move) === MARK) return void runner.play(move);
    const unproven = dugBy(move, state, next).find((each) => each !== answer && !solution.safe.has(each));
    if (unproven === undefined) solve(move);
    else miss(unproven);
  }

  return { barButtons: bindInput(context, renderer, play), showAnswer: () => miss() };
}

export async function drillBoard(
  stored: Problem,
  seed: number,
  signal: AbortSignal,
): Promise<DrillBoard<Setup, State, MinesRenderer>> {
  const problem = turned(stored, seed);
  const [state, answer] = [stateOf(problem), answerOf(problem)];
  const solution = await askEngine('solve', sightOf(state), signal);
  return {
    setup: state.setup,
    isOneMove: true,
    task: solution.safe.get(answer)?.skill === 'count' ? t.drills.countTask : t.drills.task,
    startControllers: (context, renderer) => startDrill(context, renderer, answer, solution),
  };
}
