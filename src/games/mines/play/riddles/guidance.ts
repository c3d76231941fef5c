import { isOver } from '../../../../core/rules.ts';
import { sentences } from '../../../../platform/lists.ts';
import { recentResults } from '../../../../platform/storage/results.ts';
import { button } from '../../../../ui/controls/buttons.ts';
import type { PlayContext } from '../../../../ui/game/play.ts';
import { hasMouse } from '../../../../ui/input/keys.ts';
import { t } from '../../locales/index.ts';
import type { RuleName } from '../../rules/clue-rules.ts';
import type { State } from '../../rules/rules.ts';
import type { Setup } from '../../rules/setup.ts';
import type { MinesRenderer } from '../../view/renderer.ts';
import { rulePicture } from '../../view/rule-picture.ts';

type Context = PlayContext<Setup, State>;

/** The renderer shows the layout. Putting the words away puts that away too. */
function explainRefusals({ runner, words }: Context, { grid }: MinesRenderer): void {
  const onDismiss = (): void => grid.mark();
  const goOn = (): void => {
    words.hideNote();
    onDismiss();
  };
  const explain = (): void => {
    if (runner.state.refused !== undefined)
      words.note(t.riddle.refused, { actions: [{ label: t.riddle.goOn, onPress: goOn }], onDismiss });
  };
  runner.on('changed', explain);
  explain();
}

/** A riddle's words: its rule, at first and when asked for, what the pencil is for, and why a dig opened nothing. */
export function guideRiddle(context: Context, renderer: MinesRenderer, rule: RuleName): void {
  const { runner, words, isLesson } = context;
  const { grid, tray } = renderer;
  explainRefusals(context, renderer);
  if (isLesson) return;

  const say = (text: string): void => {
    words.hide();
    grid.mark();
    words.note(text);
  };
  const tellRule = (): void => say(sentences(t.riddle.rules[rule], t.riddle.howToLight({ hasMouse: hasMouse() })));
  tray.keys.prepend(button(t.riddle.rule, tellRule).prepend(rulePicture(rule)).attr('data-item', 'rule'));
  runner.watchPhase((phase) => tray.keys.prop('inert', isOver(phase)));

  const solved = recentResults().filter(({ isUntimed, outcome }) => isUntimed && outcome === 'won');
  if (runner.isUntouched && !solved.some(({ level }) => level.split('/')[1] === rule)) tellRule();
  if (solved.length === 0) tray.keys.find('[aria-pressed]').one('click', () => say(t.riddle.howToPencil));
}
