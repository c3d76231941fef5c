import { isOver } from '../../../core/rules.ts';
import { recentResults } from '../../../platform/storage/results.ts';
import { after } from '../../../ui/dom/lifetimes.ts';
import type { PlayContext, PlayControls } from '../../../ui/game/play.ts';
import { hasMouse } from '../../../ui/input/keys.ts';
import { t } from '../locales/index.ts';
import type { State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { type MinesRenderer, startMark } from '../view/renderer.ts';
import { Coach } from './coach.ts';
import { Dealer } from './dealer.ts';
import { exportItem } from './export.ts';
import { bindInput } from './input.ts';
import { LOOK_TIME, prepareSummary } from './summary.ts';

/** Where to start on a board that has a start, and how to flag in the player's first game. */
function giveTips({ runner, words, signal }: PlayContext<Setup, State>, flagSwitch: JQuery): void {
  const { purpose, game, counts } = runner.run;
  // A stage or a day's board has words of its own, and its first dig goes to the tick wherever it is aimed.
  if (startMark(runner.state).size > 0 && !('par' in purpose)) words.note(t.said.start);
  const isFirstGame = (): boolean =>
    purpose.kind === 'free' && counts && !recentResults().some((result) => result.game === game);
  const needsTip = (): boolean => runner.isUnderWay && isFirstGame() && flagSwitch.is('[aria-pressed=false]');
  // In Flag mode a hold digs, and the tip would be untrue.
  flagSwitch.on('click', () => words.hideNote());
  runner.on('changed', ({ previous, state }) => {
    if (previous.opened === 0 && state.opened > 0)
      after(LOOK_TIME, signal, () => needsTip() && words.note(hasMouse() ? t.mouseFlagTip : t.flagTip));
  });
}

export function startControllers(context: PlayContext<Setup, State>, renderer: MinesRenderer): PlayControls {
  const { runner } = context;
  const coach = new Coach(context, renderer);
  const dealer = new Dealer(context);
  runner.addController(dealer);
  const flagSwitch = bindInput(context, renderer, (intent, cell) => {
    if (intent === 'mark' || !coach.stopsWalkAt(cell)) dealer.play(intent, cell);
  });
  const summary = prepareSummary(context, renderer);
  giveTips(context, flagSwitch);
  return {
    barButtons: [flagSwitch],
    hint: () => void coach.hint(),
    menuItems: () => (isOver(runner.phase) ? [] : [coach.oddsSwitch()]),
    toolItems: () => (runner.state.setup.mines === undefined ? [] : [exportItem(context)]),
    summary,
  };
}
