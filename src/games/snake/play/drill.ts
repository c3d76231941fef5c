import { sentences } from '../../../platform/lists.ts';
import { el } from '../../../ui/dom/elements.ts';
import type { DrillBoard, DrillContext, DrillControls } from '../../../ui/game/drill.ts';
import { hasMouse } from '../../../ui/input/keys.ts';
import { t } from '../locales/index.ts';
import { cellsAlong } from '../rules/geometry.ts';
import type { State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { outcomeOf } from '../solver/drills/outcome.ts';
import { headingsOf, type Problem, setupOf, startOf, wordedAs } from '../solver/drills/problem.ts';
import { Ground } from '../solver/escape/ground.ts';
import { crashText } from '../view/message.ts';
import type { SnakeRenderer } from '../view/renderer.ts';
import { describeArrow, describePosition } from './drill-places.ts';
import { askEngine } from './engine.ts';
import { bindSteering } from './input.ts';

/** A maze is to be seen through, so its snake goes at this share of its speed. */
const MAZE_PACE = 0.5;

/** A state of the drill, with a way on from it. */
interface Chance {
  state: State;
  way: readonly number[];
  swerve?: readonly number[];
}

/** Watches a drill step by step, and ends it as soon as it is decided. */
class Referee {
  private readonly ground: Ground;
  private readonly answer: Chance;
  /** The latest state that is known to have had a way out. */
  private latest: Chance;
  private isEnded = false;

  constructor(
    private readonly problem: Problem,
    private readonly context: DrillContext<Setup, State>,
    private readonly renderer: SnakeRenderer,
  ) {
    const { state } = context.runner;
    this.ground = new Ground(state.field);
    this.answer = { state, way: headingsOf(problem.way) };
    this.latest = this.answer;
    // This wakes the worker while the player looks.
    void this.judge(state);
  }

  afterStep(state: State): void {
    const outcome = outcomeOf(this.problem, state, this.ground);
    if (outcome === 'solved') this.solve(state);
    else if (outcome === 'crashed') this.crash(state);
    else if (outcome === 'slow') this.end(false, sentences(t.drills.slow, t.drills.answers.food), this.answer);
    else void this.judge({ ...state, turns: [] });
  }

  showAnswer(): void {
    this.end(false, t.drills.answers[wordedAs(this.problem.skill)], this.answer);
  }

  private solve(state: State): void {
    const { skill } = this.problem;
    // Where the snake is still in a narrow place, its way to the tail shows why it is out.
    const way = skill !== 'turn' && skill !== 'food' ? this.ground.wayToTail(state) : undefined;
    this.end(true, t.drills.solved[wordedAs(skill)], { state, way: way ?? [] });
  }

  private crash(state: State): void {
    const { latest, problem } = this;
    if (problem.skill === 'food') this.end(false, sentences(crashText(state), t.drills.answers.food), this.answer);
    else {
      const shown = latest.state.steps === state.steps ? state : latest.state;
      this.end(false, sentences(crashText(state), t.drills.lastWay), {
        state: shown,
        way: latest.swerve ?? latest.way,
      });
    }
  }

  /** Without the worker's answer the drill still ends, at the crash. */
  private async judge(state: State): Promise<void> {
    const found = await askEngine('judge', state, this.context.signal).catch(() => undefined);
    if (found?.verdict === 'out' && state.steps >= this.latest.state.steps) this.latest = { ...found, state };
    if (found?.verdict !== 'trapped') return;
    const { latest } = this;
    const [trap] = state.body;
    const isOnWay = cellsAlong(state.field, latest.state.body[0], latest.way).includes(trap);
    if (this.problem.skill === 'food') this.end(false, sentences(t.drills.shutIn, t.drills.answers.food), this.answer);
    else if (isOnWay) this.end(false, t.drills.tooSoon, latest);
    else this.end(false, t.drills.trapped, latest, trap);
  }

  private end(isSolved: boolean, text: string, { state, way }: Chance, cross?: number): void {
    const { context, renderer } = this;
    if (this.isEnded) return;
    this.isEnded = true;
    context.end(isSolved, text, { places: isSolved ? undefined : describeArrow(state, way) });
    if (!state.halt) renderer.draw({ ...state, turns: [] });
    renderer.mark({ way: { from: state.body[0], headings: way }, cross });
    renderer.paint(1, context.runner.time);
  }
}

function startControllers(
  problem: Problem,
  context: DrillContext<Setup, State>,
  renderer: SnakeRenderer,
): DrillControls {
  const { runner, signal } = context;
  const { sign, tray } = renderer;
  const showCue = sign.addLine(el('strong', hasMouse() ? t.drills.startByKey : t.drills.startByTouch));
  runner.watchPhase((phase) => showCue(phase === 'ready'));
  bindSteering({ runner, signal }, renderer, (heading) => runner.play(tray.headingFor(heading)));

  if (problem.skill === 'maze') runner.setPace(MAZE_PACE);

  const referee = new Referee(problem, context, renderer);
  runner.on('changed', ({ cause, state }) => cause === 'tick' && referee.afterStep(state));
  return { showAnswer: () => referee.showAnswer() };
}

export function drillBoard(problem: Problem): DrillBoard<Setup, State, SnakeRenderer> {
  const { skill, steps } = problem;
  const state = startOf(problem);
  return {
    setup: setupOf(problem),
    state,
    places: describePosition(state),
    task: skill === 'food' ? t.drills.eatWithin({ steps }) : t.drills.tasks[skill],
    startControllers: (context, renderer) => startControllers(problem, context, renderer),
  };
}
