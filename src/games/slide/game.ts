import './view/styles.css';
import { formatNumber } from '../../platform/format.ts';
import { withMessages } from '../../platform/messages.ts';
import type { Game } from '../../ui/game/game.ts';
import { t } from './locales/index.ts';
import { startControllers } from './play/controllers.ts';
import { linkedDeal, nextDeal } from './play/deals.ts';
import { attachImports, claim } from './play/imports.ts';
import { path } from './play/path/path.ts';
import { askBeforeSharing } from './play/presents/ordinary-share.ts';
import { presentDeal } from './play/presents/receive.ts';
import { unwrap } from './play/presents/unwrap.ts';
import { review, reviewTable } from './play/review.ts';
import { sheets } from './play/sheets.ts';
import { startScreen } from './play/start-screen.ts';
import { training } from './play/training.ts';
import { rules, type State } from './rules/rules.ts';
import type { Setup } from './rules/setup.ts';
import { dayBoard } from './solver/day-board.ts';
import { giveFeedback } from './view/feedback.ts';
import { SLIDE } from './view/icons.ts';
import { levelName } from './view/level-name.ts';
import { SlideRenderer } from './view/renderer.ts';

export const game: Game<Setup, State, SlideRenderer> = {
  rules,
  undo: 'always',
  levelName,
  counters: ({ moves, limit }) => [
    { icon: SLIDE, label: t.board.moves, value: formatNumber(moves) + (limit ? `/${formatNumber(limit)}` : '') },
  ],

  deal: nextDeal,
  dayBoard,
  readLink: (parameters, context) =>
    parameters.has('present') ? presentDeal(parameters.get('present') ?? '') : linkedDeal(parameters, context),

  sheets,
  startScreen,
  attach: attachImports,
  claim,
  createRenderer: (drawing, run, signal) => new SlideRenderer(drawing, run, signal),
  startControllers,
  giveFeedback,
  review: (_, signal, run) => review(run, signal),
  reviewTable,
  path,
  training,
  makeLabel: () => t.make,
  unwrap,
  askBeforeSharing,
  loadWorkbench: async () => (await withMessages('slide-make', import('./play/make/editor.ts'))).workbench,
};
