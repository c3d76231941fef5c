import './view/styles.css';
import { formatNumber } from '../../platform/format.ts';
import { withTexts } from '../../platform/texts.ts';
import type { Game } from '../../ui/game/game.ts';
import { startControllers } from './play/controllers.ts';
import { nextDeal } from './play/deals.ts';
import { attachImport, claim } from './play/imports.ts';
import { path } from './play/path/path.ts';
import { replayParts } from './play/replay-parts.ts';
import { sheets } from './play/sheets.ts';
import { training } from './play/training.ts';
import { rules, type State } from './rules/rules.ts';
import type { Setup } from './rules/setup.ts';
import { dayBoard } from './solver/day-board.ts';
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
  dayBoard,
  readLink: async (parameters, context) => (await withTexts(import('./play/links.ts'))).linkedDeal(parameters, context),

  sheets,
  attach: attachImport,
  claim,
  createRenderer: (drawing, run, signal) => new MinesRenderer(drawing, run, signal),
  startControllers,
  giveFeedback,
  hasFeedbackInReplay: true,
  review: async (replay, signal) => (await withTexts(import('./play/review.ts'))).review(replay, signal),
  replayParts,
  path,
  training,
};
