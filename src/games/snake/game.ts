import './view/styles.css';
import { withMessages } from '../../platform/messages.ts';
import type { Game } from '../../ui/game/game.ts';
import { t } from './locales/index.ts';
import { startControllers } from './play/controllers.ts';
import { counterOf } from './play/counter.ts';
import { linkedDeal, nextDeal } from './play/deals.ts';
import { path } from './play/path/path.ts';
import { review } from './play/review.ts';
import { sheets } from './play/sheets.ts';
import { training } from './play/training.ts';
import { rules, type State } from './rules/rules.ts';
import type { Setup } from './rules/setup.ts';
import { dayBoard } from './solver/day-board.ts';
import { giveFeedback } from './view/feedback.ts';
import { levelName } from './view/level-name.ts';
import { SnakeRenderer } from './view/renderer.ts';

export const game: Game<Setup, State, SnakeRenderer> = {
  rules,
  levelName,
  counters: (state) => [counterOf(state)],
  deal: nextDeal,
  dayBoard,
  readLink: linkedDeal,
  sheets,
  createRenderer: (drawing, run, signal) => new SnakeRenderer(drawing, run, signal),
  startControllers,
  giveFeedback,
  review,
  path,
  training,
  makeLabel: () => t.make,
  loadWorkbench: async () => (await withMessages('snake-make', import('./play/make/editor.ts'))).workbench,
};
