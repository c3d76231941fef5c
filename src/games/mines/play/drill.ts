import type { Move } from '../../../core/rules.ts';
import type { DrillBoard, DrillContext, DrillControls } from '../../../ui/game/drill.ts';
import { actionOf, MARK, moveOf, rules, type State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { dugBy } from '../solver/dug.ts';
import { answerOf, type Problem, stateOf, turned } from '../solver/problem.ts';
import { sightOf } from '../solver/sight.ts';
import type { Solution } from '../solver/training-jobs.ts';
import { drillTexts as t } from '../texts/drills/index.ts';
import { lessonTexts } from '../texts/lessons/index.ts';
import type { Marks } from '../view/marks.ts';
import type { MinesRenderer } from '../view/renderer.ts';
import { joinRuns } from '../view/runs.ts';
import { askTrainer } from './engine.ts';
import { nameOf, withAnswer } from './explain.ts';
import { bindInput } from './input.ts';
import { type Intent, moveFor } from './moves.ts';
import { Tutor } from './tutor.ts';

function startDrill(
  context: DrillContext<Setup, State>,
  renderer: MinesRenderer,
  answer: number,
  solution: Solution,
): DrillControls {
  const { runner, hintPanel, end } = context;
  const start = runner.state;
  const lesson = solution.get(answer);

  /** The board goes back to how it began, as the player's own flags would muddle the marks. */
  function miss(lead = '', dug?: number): void {
    const plain = { text: `${lead} ${t.answer}`.trim(), marks: new Map([[answer, 'safe']]) as Marks };
    const { text, marks } = lesson ? withAnswer(lead, lesson) : plain;
    if (dug !== undefined && !marks.has(dug)) marks.set(dug, 'subject');
    start.cells.forEach((look, cell) => {
      while (runner.state.cells[cell] !== look && runner.play(moveOf(MARK, cell)));
    });
    renderer.mark(marks);
    const tutor = lesson && new Tutor({ cell: answer, text, marks, lesson }, hintPanel, renderer);
    end(false, joinRuns(text), tutor && { label: lessonTexts.keys.why, onPress: () => tutor.goOn() });
  }

  function solve(move: Move, dug: number): void {
    const used = solution.get(dug);
    runner.play(move);
    end(true, used ? `${t.certain} (${joinRuns(nameOf(used))}).` : `${t.certain}.`);
  }

  /** A dig that is not certain is not made, so that the position is still there to learn from. */
  function play(intent: Intent, cell: number): void {
    const { state } = runner;
    const move = moveFor(intent, cell, state);
    const next = move === undefined ? undefined : rules.apply(state, move);
    if (move === undefined || !next) return;
    if (actionOf(move) === MARK) return void runner.play(move);
    const dug = dugBy(move, state, next);
    const unproven = dug.find((each) => each !== answer && !solution.has(each));
    if (unproven === undefined) solve(move, dug[0]);
    else miss(state.board.mines[unproven] ? t.mine : t.lucky, unproven);
  }

  const flagSwitch = bindInput(context, renderer, play).removeClass('main-key own-row');
  return { barButtons: [flagSwitch], showAnswer: () => miss() };
}

export async function drillStage(
  stored: Problem,
  seed: number,
  signal: AbortSignal,
): Promise<DrillBoard<Setup, State, MinesRenderer>> {
  const problem = turned(stored, seed);
  const [state, answer] = [stateOf(problem), answerOf(problem)];
  const solution = await askTrainer('solve', sightOf(state), signal);
  return {
    setup: state.setup,
    state,
    task: solution.get(answer)?.skill === 'count' ? t.countTask : t.task,
    startControllers: (context, renderer) => startDrill(context, renderer, answer, solution),
  };
}
