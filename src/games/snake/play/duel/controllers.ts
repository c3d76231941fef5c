import { withTexts } from '../../../../platform/texts.ts';
import type { PlayContext, PlayControls } from '../../../../ui/game/play.ts';
import { moveOf } from '../../rules/duel/rules.ts';
import type { State } from '../../rules/rules.ts';
import type { Setup } from '../../rules/setup.ts';
import { AIMED } from '../../rules/state.ts';
import { t } from '../../texts/index.ts';
import type { SnakeRenderer } from '../../view/renderer.ts';
import { bindSteering } from '../input.ts';

/** Steering is there at once, and the rest of a duel loads only when one is played. */
export function startDuel(
  context: PlayContext<Setup, State>,
  renderer: SnakeRenderer,
  tapPlaysAgain: () => boolean,
): PlayControls {
  const { runner, signal, isJustOver } = context;
  const isShared = runner.run.setup.opponent === 'friend';
  // The next duel waits until its players are ready.
  const playAgain = (): void => {
    if (tapPlaysAgain()) context.playAgain();
  };
  bindSteering({ runner, signal, playAgain, isJustOver }, renderer, (heading, hand) => {
    const move = moveOf(isShared ? hand : 0, renderer.tray.headingFor(heading));
    runner.play(runner.phase === 'playing' ? move : AIMED + move);
  });
  const loading = withTexts(import('./table.ts')).then(({ layTable }) => signal.aborted || layTable(runner, renderer));
  // Should that fail, the game goes on standing, rather than run with no bot.
  if (!isShared) void context.whileBusy(new Promise((resolve) => void loading.then(resolve)), t.duel);
  return {};
}
