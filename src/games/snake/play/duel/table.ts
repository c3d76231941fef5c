import type { Runner } from '../../../../core/runner.ts';
import type { State } from '../../rules/rules.ts';
import type { Setup } from '../../rules/setup.ts';
import { BOT_NAMED, botMove } from '../../solver/bots/bots.ts';
import { sheetTexts } from '../../texts/sheets/index.ts';
import type { SnakeRenderer } from '../../view/renderer.ts';
import { showDuel } from './signs.ts';

/** Shows both seats, and puts a bot in the second where the setup asks for one. */
export function layTable(runner: Runner<Setup, State>, renderer: SnakeRenderer): void {
  const { opponent = 'friend' } = runner.run.setup;
  showDuel(runner, renderer);
  if (opponent === 'friend') return void renderer.tray.canvas.attr('aria-label', sheetTexts.duel.field);
  runner.addController({
    beforeTick() {
      const move = botMove(BOT_NAMED[opponent], runner.state, 1);
      if (move !== undefined) runner.play(move);
    },
  });
}
