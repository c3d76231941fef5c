import type { LessonContext } from '../../../../ui/game/path.ts';
import { announce } from '../../../../ui/sheets/toast.ts';
import { t } from '../../locales/index.ts';
import { applyMoves } from '../../rules/geometry.ts';
import { pushOf, type State } from '../../rules/rules.ts';
import { boardOf, isAtGoal, type Setup } from '../../rules/setup.ts';
import { play } from '../../solver/method/board.ts';
import { faultOf } from '../../solver/method/judge.ts';
import { nextStep, wayToGoal } from '../../solver/method/method.ts';
import { describePush } from '../../view/feedback.ts';
import type { Marks } from '../../view/marks.ts';
import type { SlideRenderer } from '../../view/renderer.ts';
import { describeMove, sentenceOf, stepMarks, withCross } from '../step-marks.ts';

export interface Lesson {
  /** It stands in for the method's own sentence during the first step. */
  opening(): string;
  /** It is only about moving tiles: the opening stays, and nothing is drawn but an arrow on the tile to push. */
  isAboutPushing?: boolean;
}

function pushMarks(state: State): Marks {
  const [push] = /(.)\1*/.exec(wayToGoal(state)) as RegExpExecArray;
  return { arrow: { tile: play(state, push).slid[push.length - 1], way: push[0] } };
}

function methodMarks(state: State): Marks {
  const step = nextStep(state);
  const { next, named = [], finished = [], ...marks } = stepMarks(state, step);
  const arrow = { tile: play(state, step.moves).slid[0], way: step.moves[0] };
  return { ...marks, finished, named: [...named, ...finished], arrow };
}

/** Leads along the method's way, and declines what would make it longer. All follows from the position alone. */
export function startLesson(
  { opening, isAboutPushing }: Lesson,
  { runner, say, correct }: LessonContext<Setup, State>,
  renderer: SlideRenderer,
): void {
  const firstAim = sentenceOf(nextStep(boardOf(runner.run.setup)));
  const marksOf = isAboutPushing ? pushMarks : methodMarks;
  const describeNext = (): string => describeMove(runner.state, nextStep(runner.state).moves[0]);
  let said = '';

  const show = (lastMove = ''): void => {
    const { state } = runner;
    if (isAtGoal(state)) {
      renderer.keepMarks({ finished: state.tiles.slice(0, state.goal ?? 0) });
      say(state.goal ? t.path.reached({ last: state.goal }) : t.path.whole);
      return;
    }
    const aim = sentenceOf(nextStep(state));
    const sentence = isAboutPushing || aim === firstAim ? opening() : aim;
    renderer.keepMarks(marksOf(state));
    say(sentence);
    announce(`${sentence === said ? lastMove : sentence} ${describeNext()}`);
    said = sentence;
  };
  show();
  runner.on('changed', (change) => show(describePush(change)));

  runner.addController({
    allows(move) {
      const { state } = runner;
      const fault = !isAtGoal(state) && applyMoves(state, pushOf(move)) && faultOf(state, pushOf(move));
      if (!fault) return true;
      // A lesson on pushing has drawn nothing but its arrow.
      const why = isAboutPushing
        ? t.path.faults.needless({ tile: fault.tile })
        : t.path.faults[fault.kind]({ tile: fault.tile });
      renderer.keepMarks(withCross(marksOf(state), fault.tile));
      correct(why);
      announce(`${why} ${describeNext()}`);
      return false;
    },
  });
}
