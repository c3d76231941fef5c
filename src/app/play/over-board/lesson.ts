import './lesson.css';
import { onAbort } from '../../../core/signal.ts';
import { el } from '../../../ui/dom/elements.ts';
import type { Stage } from '../../../ui/game/path.ts';
import type { PlayContext } from '../../../ui/game/play.ts';
import { appear } from '../../../ui/look/motion.ts';
import { announce } from '../../../ui/sheets/toast.ts';
import type { GameLayout } from '../bars/layout.ts';

/** Gives a stage that is a lesson its sentence above the board. */
export function startLesson(
  stage: Stage,
  layout: GameLayout,
  context: PlayContext<unknown, unknown>,
  renderer: unknown,
): void {
  if (!stage.startLesson) return;
  // It can scroll where the letters are large, so a keyboard must reach it.
  const words = el('p.lesson-words', { tabindex: 0, 'data-lesson': '' }).insertBefore(layout.boardArea);
  onAbort(context.signal, () => words.remove());
  let sentence = '';
  // Not read back from the page, which a browser may have translated.
  let shownText = '';
  const show = (text: string, isCorrection: boolean): void => {
    if (text === shownText && !isCorrection) return;
    shownText = text;
    appear(words.text(text).toggleClass('correction', isCorrection), { grow: 0.97 });
    announce(text);
  };
  // Before the lesson's own listeners, which may say more about the same move.
  context.runner.on(
    'changed',
    ({ cause }) => cause !== 'tick' && words.hasClass('correction') && show(sentence, false),
  );
  const say = (text: string): void => {
    if (text === sentence) return;
    sentence = text;
    show(text, false);
  };
  stage.startLesson({ ...context, say, correct: (text) => show(text, true) }, renderer);
}
