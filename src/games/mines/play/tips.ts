import { isOver } from '../../../core/rules.ts';
import { recentResults } from '../../../platform/storage/results.ts';
import type { PlayContext } from '../../../ui/game/play.ts';
import { hasMouse } from '../../../ui/input/keys.ts';
import { t } from '../locales/index.ts';
import { isSameLevel, LEVELS } from '../rules/levels.ts';
import type { State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { startMark } from '../view/renderer.ts';

type Context = PlayContext<Setup, State>;

/** Whoever picks another level knows the game, and its board has less room to spare. */
function isNewcomersBoard({ runner: { run, state } }: Context): boolean {
  const isFirstGame = run.purpose.kind === 'free' && !recentResults().some(({ game }) => game === run.game);
  return isFirstGame && isSameLevel(state.setup, LEVELS[0]) && state.opened === 0;
}

/** It is up before the first dig and outlasts moves, so that the board never shifts under a finger. */
function showHowToFlag({ runner, words }: Context, flagSwitch: JQuery): void {
  words.note(hasMouse() ? t.mouseFlagTip : t.flagTip, { stays: true });
  // With Flag on, a hold digs, and the tip would be untrue.
  flagSwitch.on('click', () => words.hideNote());
  runner.on('phase', (phase) => isOver(phase) && words.hideNote());
}

/** Where to start on a board that has a start, and how to flag in the player's first game. */
export function giveTips(context: Context, flagSwitch?: JQuery): void {
  const { runner, words } = context;
  // A stage or a day's board has words of its own, and its first dig goes to the start wherever it is aimed.
  if ('par' in runner.run.purpose) return;
  if (startMark(runner.state).size > 0) words.note(t.said.start);
  else if (flagSwitch?.is('[aria-pressed=false]') && isNewcomersBoard(context)) showHowToFlag(context, flagSwitch);
}
