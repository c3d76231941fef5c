import type { Controller } from '../../../../core/controller.ts';
import type { Runner } from '../../../../core/runner.ts';
import { el } from '../../../../ui/dom/elements.ts';
import type { PlayContext, PlayControls } from '../../../../ui/game/play.ts';
import { t } from '../../locales/index.ts';
import { moveOf } from '../../rules/duel/rules.ts';
import type { State } from '../../rules/rules.ts';
import type { BotName, Setup } from '../../rules/setup.ts';
import { AIMED } from '../../rules/state.ts';
import { BOT_NAMED, botMove } from '../../solver/bots/bots.ts';
import { causeOf } from '../../view/duel/words.ts';
import type { SnakeRenderer } from '../../view/renderer.ts';
import { bindSteering } from '../input.ts';
import { startHelp } from '../start-help.ts';
import { showDuel } from './signs.ts';

const botInSecondSeat = (runner: Runner<Setup, State>, bot: BotName): Controller => ({
  beforeTick() {
    const move = botMove(BOT_NAMED[bot], runner.state, 1);
    if (move !== undefined) runner.play(move);
  },
});

export function startDuel(
  context: PlayContext<Setup, State>,
  renderer: SnakeRenderer,
  tapPlaysAgain: () => boolean,
): PlayControls {
  const { runner, signal, isJustOver } = context;
  const { opponent = 'friend' } = runner.run.setup;
  // The next duel waits until its players are ready.
  const playAgain = (): void => {
    if (tapPlaysAgain()) context.playAgain();
  };
  bindSteering({ runner, signal, playAgain, isJustOver }, renderer, (heading, hand) => {
    const move = moveOf(opponent === 'friend' ? hand : 0, renderer.tray.headingFor(heading));
    runner.play(runner.phase === 'playing' ? move : AIMED + move);
  });
  showDuel(runner, renderer, startHelp(context));
  if (opponent === 'friend') {
    renderer.tray.canvas.attr('aria-label', t.duel.field);
    return {};
  }
  runner.addController(botInSecondSeat(runner, opponent));
  // Two friends read it on their plates, which stay in sight of the result.
  return { summary: () => ({ lead: runner.state.duel?.rounds.slice(-1).map((round) => el('p', causeOf(round))) }) };
}
