import type { Stage } from '../../../ui/game/path.ts';
import type { PlayContext } from '../../../ui/game/play.ts';
import type { Panel } from './panel.ts';

/** Lets a stage that is a lesson talk. A correction lasts until the next move, and then the sentence returns. */
export function startLesson(
  stage: Stage,
  panel: Panel,
  context: PlayContext<unknown, unknown>,
  renderer: unknown,
): void {
  if (!stage.startLesson) return;
  let sentence = '';
  let isCorrecting = false;
  const show = (text: string, isCorrection: boolean): void => {
    isCorrecting = isCorrection;
    panel.teach(text, isCorrection);
  };
  // Before the lesson's own listeners, which may say more about the same move.
  context.runner.on('changed', ({ cause }) => cause !== 'tick' && isCorrecting && show(sentence, false));
  const say = (text: string): void => {
    if (text === sentence) return;
    sentence = text;
    show(text, false);
  };
  stage.startLesson({ ...context, say, correct: (text) => show(text, true) }, renderer);
}
