import './view/styles.css';
import { formatNumber } from '../../platform/format.ts';
import { withTexts } from '../../platform/language.ts';
import type { Game } from '../../ui/game/game.ts';
import { startControllers } from './play/controllers.ts';
import { dailySetup, nextDeal } from './play/deals.ts';
import { attachImport, claim } from './play/imports.ts';
import { rules, type State } from './rules/rules.ts';
import type { Setup } from './rules/setup.ts';
import { t } from './texts/index.ts';
import { giveFeedback } from './view/feedback.ts';
import { MINE } from './view/icons.ts';
import { levelName } from './view/level-name.ts';
import { MinesRenderer } from './view/renderer.ts';

const formatSeconds = (time: number, digits: number): string => `${formatNumber(time, digits)}\u00a0s`;

export const game: Game<Setup, State, MinesRenderer> = {
  rules,
  undo: 'afterLoss',
  levelName,
  formatClock: (time) => formatSeconds(Math.floor(time / 1000), 0),
  counters(state) {
    const left = rules.status(state) === 'won' ? 0 : state.setup.mineCount - state.flags;
    return [{ icon: MINE, label: t.minesLeft, value: String(left) }];
  },

  deal: nextDeal,
  daily: dailySetup,
  weekly: async (day, seed) => (await import('./solver/weekly.ts')).weeklyBoard(day, seed),
  readLink: async (parameters, context) => (await withTexts(import('./play/links.ts'))).linkedDeal(parameters, context),

  loadSheets: () => import('./play/sheets.ts'),
  attach: attachImport,
  claim,
  createRenderer: (drawing, run, signal) => new MinesRenderer(drawing, run, signal),
  startControllers,
  giveFeedback,
  hasFeedbackInReplay: true,
  review: async (replay, signal) => (await withTexts(import('./play/review.ts'))).review(replay, signal),
  loadReplayParts: () => import('./play/replay-parts.ts'),
  loadPath: () => import('./play/path/path.ts'),
  loadTraining: () => import('./play/training.ts'),
};
