import { isOver } from '../../../../core/rules.ts';
import { listen } from '../../../../ui/dom/lifetimes.ts';
import type { LessonContext } from '../../../../ui/game/path.ts';
import { isUsingKeys } from '../../../../ui/input/focus-ring.ts';
import { hasMouse, namesKeys } from '../../../../ui/input/keys.ts';
import { announce } from '../../../../ui/sheets/toast.ts';
import { t } from '../../locales/index.ts';
import { FLAG, OPEN, type State } from '../../rules/rules.ts';
import type { Setup } from '../../rules/setup.ts';
import type { Marks, Role } from '../../view/marks.ts';
import type { MinesRenderer } from '../../view/renderer.ts';
import type { Device, Step } from './lesson-plans.ts';
import { objectionTo } from './objections.ts';

const SAID = { clue: 'ringed', shared: 'striped', mine: 'mines', safe: 'safe' } as const;

/** It follows from the board alone, so a reload or a move out of turn loses nothing. Flags can be done without. */
function stepAt(steps: readonly Step[], { cells }: State): Step {
  const isDone = ({ flag, dig }: Step, index: number): boolean =>
    flag
      ? flag.every((cell) => cells[cell] === FLAG) || isDone(steps[index + 1], index + 1)
      : (dig?.every((cell) => cells[cell] === OPEN) ?? false);
  return steps.find((step, index) => !isDone(step, index)) ?? steps[steps.length - 1];
}

/** A cell that has been dug or flagged has no more need of its mark. */
function marksOf({ marks = {} }: Step, { cells }: State): Marks {
  const all = Object.entries(marks).flatMap(([role, places]) => places.map((cell) => [cell, role as Role] as const));
  return new Map(all.filter(([cell, role]) => role === 'clue' || (cells[cell] !== OPEN && cells[cell] !== FLAG)));
}

const deviceAtHand = (): Device => (isUsingKeys() && namesKeys() ? 'keys' : hasMouse() ? 'mouse' : 'touch');

/** Takes the player through the steps, and declines what is not certain. */
export function teach(
  steps: readonly Step[],
  { runner, signal, say, correct }: LessonContext<Setup, State>,
  { grid, tray }: MinesRenderer,
): void {
  let sentence = '';

  /** A screen reader hears where the marks are. */
  function point(text: string, marks: Marks, isNews: boolean): void {
    grid.mark(marks);
    const places = Object.entries(SAID).flatMap(([role, name]) => {
      const marked = [...marks.keys()].filter((cell) => marks.get(cell) === role).map((cell) => grid.placeOf(cell));
      const told = marked.map(({ row, column }) => t.said.place({ row: row + 1, column: column + 1 }));
      return told.length > 0 ? [t.said[name], ...told] : [];
    });
    if (isNews) announce([text, ...places].join(' '));
  }

  const sentenceNow = (): string => stepAt(steps, runner.state).say(deviceAtHand());
  const marksNow = (): Marks => marksOf(stepAt(steps, runner.state), runner.state);

  function showStep(): void {
    if (isOver(runner.phase)) return;
    const isNews = sentence !== sentenceNow();
    sentence = sentenceNow();
    say(sentence);
    point(sentence, marksNow(), isNews);
  }

  runner.on('changed', showStep);
  // The first key changes the words for digging and flagging.
  listen(grid.element, 'keyup', signal, () => void (sentence !== sentenceNow() && showStep()));
  runner.addController({
    allows(move) {
      const objection = objectionTo(move, runner.state, tray.root.hasClass('flagging'));
      if (!objection) return true;
      sentence = sentenceNow();
      say(sentence);
      correct(objection.text);
      point(objection.text, objection.marks ?? marksNow(), true);
      return false;
    },
  });
  showStep();
}
