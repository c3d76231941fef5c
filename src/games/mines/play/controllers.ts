import { isOver } from '../../../core/rules.ts';
import { menuItem } from '../../../ui/controls/buttons.ts';
import { DOWNLOAD } from '../../../ui/controls/icons.ts';
import type { PlayContext, PlayControls } from '../../../ui/game/play.ts';
import { t } from '../locales/index.ts';
import type { State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { LENS } from '../view/icons.ts';
import type { MinesRenderer } from '../view/renderer.ts';
import { loadAnalysis } from './analysis/load.ts';
import { Coach } from './coach.ts';
import { Dealer } from './dealer.ts';
import { bindInput } from './input.ts';
import { loadOnUse } from './load-on-use.ts';
import type { Intent } from './moves.ts';
import { comesBeforeFlags, stepsOfBoard } from './path/lessons.ts';
import { tellOfLuckyGuess } from './path/lucky-guess.ts';
import { dealAhead } from './riddles/deals.ts';
import { guideRiddle } from './riddles/guidance.ts';
import { prepareSummary } from './summary.ts';
import { giveTips } from './tips.ts';

function analysisItem(context: PlayContext<Setup, State>): JQuery {
  const open = async (): Promise<void> => (await loadAnalysis()).offerAnalysis(context);
  return menuItem(t.analysis.title, open, LENS).attr('data-item', 'analysis');
}

function exportItem(context: PlayContext<Setup, State>): JQuery {
  const open = async (): Promise<void> => (await loadOnUse()).openExport(context);
  return menuItem(t.files.export, open, DOWNLOAD).attr('data-item', 'export');
}

export function startControllers(context: PlayContext<Setup, State>, renderer: MinesRenderer): PlayControls {
  const { runner } = context;
  const coach = new Coach(context, renderer, context.isLesson ? stepsOfBoard(runner.state.setup) : undefined);
  const dealer = new Dealer(context);
  runner.addController(dealer);
  const play = (intent: Intent, cell: number): void => {
    if (intent === 'mark' || !coach.stopsWalkAt(cell)) dealer.play(intent, cell);
  };
  const barButtons = bindInput(context, renderer, play, !(context.isLesson && comesBeforeFlags(runner.state.setup)));
  const summary = prepareSummary(context, renderer);
  const { rule, depth } = runner.state.setup;
  if (rule) guideRiddle(context, renderer, rule);
  else giveTips(context, barButtons[0]);
  tellOfLuckyGuess(context, renderer);
  if (rule && depth && context.isFreeGame) void dealAhead({ rule, depth });
  return {
    barButtons,
    hint: () => void coach.hint(),
    menuItems: () => [...(isOver(runner.phase) ? [] : [coach.oddsSwitch()]), ...(rule ? [] : [analysisItem(context)])],
    toolItems: () => (runner.state.setup.mines === undefined || rule ? [] : [exportItem(context)]),
    summary,
  };
}
