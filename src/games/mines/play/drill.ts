import type { Move } from '../../../core/rules.ts';
import type { DrillBoard, DrillContext, DrillControls } from '../../../ui/game/drill.ts';
import { t } from '../locales/index.ts';
import { dugBy } from '../rules/dug.ts';
import { actionOf, MARK, moveOf, rules, type State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { answerOf, type Problem, stateOf, turned } from '../solver/drills/problem.ts';
import type { Solution } from '../solver/jobs.ts';
import { sightOf } from '../solver/sight.ts';
import type { Marks } from '../view/marks.ts';
import type { MinesRenderer } from '../view/renderer.ts';
import { joinRuns } from '../view/runs.ts';
import { askEngine } from './engine.ts';
import { nameOf, withAnswer } from './hints/explain.ts';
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
  const reasoning = solution.get(answer);

  /** The board goes back to how it began, as the player's own flags would muddle the marks. */
  function miss(lead = '', dug?: number): void {
    const plain = { text: `${lead} ${t.drills.answer}`.trim(), marks: new Map([[answer, 'safe']]) as Marks };
    const { text, marks } = reasoning ? withAnswer(lead, reasoning) : plain;
    if (dug !== undefined && !marks.has(dug)) marks.set(dug, 'subject');
    start.cells.forEach((look, cell) => {
      while (runner.state.cells[cell] !== look && runner.play(moveOf(MARK, cell)));
    });
    renderer.mark(marks);
    const tutor = reasoning && new Tutor({ cell: answer, text, marks, reasoning }, words, renderer);
    end(false, joinRuns(text), tutor && { label: t.walkButtons.why, onPress: () => tutor.goOn() });
  }

  function solve(move: Move, dug: number): void {
    const used = solution.get(dug);
    runner.play(move);
    end(true, used ? t.drills.certainBy({ name: joinRuns(nameOf(used)) }) : t.drills.certain);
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
    else miss(state.board.mines[unproven] ? t.drills.mine : t.drills.lucky, unproven);
  }

  const flagSwitch = bindInput(context, renderer, play).removeClass('main-key own-row');
  return { barButtons: [flagSwitch], showAnswer: () => miss() };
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
    state,
    task: solution.get(answer)?.skill === 'count' ? t.drills.countTask : t.drills.task,
    startControllers: (context, renderer) => startDrill(context, renderer, answer, solution),
  };
}
