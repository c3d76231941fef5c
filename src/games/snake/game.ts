import './view/styles.css';
import { formatMinutes } from '../../platform/format.ts';
import { withTexts } from '../../platform/language.ts';
import type { Game } from '../../ui/game/game.ts';
import { startControllers } from './play/controllers.ts';
import { counterOf } from './play/counter.ts';
import { linkedDeal, nextDeal } from './play/deals.ts';
import { rules, type State } from './rules/rules.ts';
import type { Setup } from './rules/setup.ts';
import { dailySetup } from './solver/daily.ts';
import { giveFeedback } from './view/feedback.ts';
import { levelName } from './view/level-name.ts';
import { SnakeRenderer } from './view/renderer.ts';

export const game: Game<Setup, State, SnakeRenderer> = {
  rules,
  levelName,
  formatClock: formatMinutes,
  counters: (state) => [counterOf(state)],
  deal: nextDeal,
  daily: dailySetup,
  weekly: async (day, seed) => (await import('./solver/weekly.ts')).weeklyBoard(day, seed),
  warmUp: (setup, seed) => ({ ...setup, seed }),
  readLink: linkedDeal,
  loadSheets: () => import('./play/sheets.ts'),
  createRenderer: (drawing, run, signal) => new SnakeRenderer(drawing, run, signal),
  startControllers,
  giveFeedback,
  review: async (replay, signal) => (await withTexts(import('./play/review.ts'))).review(replay, signal),
  loadPath: () => import('./play/path/path.ts'),
  loadTraining: () => import('./play/training.ts'),
};
