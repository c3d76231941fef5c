// In the order in which they override each other.
import './view/board/pan-zoom.css';
import './view/styles.css';
import './view/board/cells.css';
import './view/board/carved.css';
import './view/board/endings.css';
import './view/skins.css';
import './view/walk.css';
import './view/riddle.css';
import './view/pointer-trail.css';
import './view/sheets.css';
import { withMessages } from '../../platform/messages.ts';
import { CLOSE } from '../../ui/controls/icons.ts';
import type { Game } from '../../ui/game/game.ts';
import { t } from './locales/index.ts';
import { loadAnalysis } from './play/analysis/load.ts';
import { startControllers } from './play/controllers.ts';
import { nextDeal } from './play/deals.ts';
import { askEngine } from './play/engine.ts';
import { attachImport, claim } from './play/imports.ts';
import { loadOnUse } from './play/load-on-use.ts';
import { path } from './play/path/path.ts';
import { sheets } from './play/sheets.ts';
import { training } from './play/training.ts';
import { rules, type State } from './rules/rules.ts';
import type { Setup } from './rules/setup.ts';
import { giveFeedback } from './view/feedback.ts';
import { MINE } from './view/icons.ts';
import { levelName } from './view/level-name.ts';
import { MinesRenderer } from './view/renderer.ts';

export const game: Game<Setup, State, MinesRenderer> = {
  rules,
  undo: 'afterLoss',
  levelName,
  counters(state) {
    const left = rules.status(state) === 'won' ? 0 : state.setup.mineCount - state.flags;
    const mines = { icon: MINE, label: t.minesLeft, value: String(left), name: 'mines-left' };
    const mistakes = { icon: CLOSE, label: t.riddle.mistakes, value: String(state.mistakes), name: 'mistakes' };
    return state.setup.rule ? [mines, mistakes] : [mines];
  },

  deal: nextDeal,
  dayBoard: (day, seed) => askEngine('dayBoard', { day, seed }, new AbortController().signal),
  readLink: async (parameters, context) =>
    (parameters.has('view') ? (await loadAnalysis()).practiceDeal : (await loadOnUse()).linkedDeal)(
      parameters,
      context,
    ),

  sheets,
  attach: attachImport,
  claim,
  createRenderer: (drawing, run, signal) => new MinesRenderer(drawing, run, signal),
  startControllers,
  giveFeedback,
  hasFeedbackInReplay: true,
  review: async (replay, signal) => (await loadOnUse()).review(replay, signal),
  loadReplayParts: async () => (await loadOnUse()).replayParts,
  path,
  training,
  makeLabel: () => t.make,
  loadWorkbench: async (name) =>
    (await (name === 'make' ? withMessages('mines-make', import('./play/make/editor.ts')) : loadAnalysis())).workbench,
};
