import './styles.css';
import { formatNumber } from '../../platform/format.ts';
import { choiceRow } from '../../ui/controls.ts';
import type { Game } from '../../ui/game.ts';
import { askEngine } from './engine.ts';
import { freshSetup, levelName } from './levels.ts';
import { startControllers } from './play/controllers.ts';
import { readLink } from './readers.ts';
import { review } from './review.ts';
import { rules, type State } from './rules/play.ts';
import { givenSetup, type Setup } from './rules/setup.ts';
import { HOLD_TIMES, holdSetting, levelSetting } from './settings.ts';
import { t } from './texts/index.ts';
import { giveFeedback } from './view/feedback.ts';
import { attachImport } from './view/files.ts';
import { MINE } from './view/icons.ts';
import { dealingRows, levelMenu } from './view/level-menu.ts';
import { MinesRenderer } from './view/renderer.ts';

const formatSeconds = (time: number, digits: number): string => `${formatNumber(time, digits)}\u00a0s`;

export const game: Game<Setup, State, MinesRenderer> = {
  rules,
  undo: 'afterLoss',
  levelName,
  howToPlay: () => t.howToPlay,
  formatClock: (time) => formatSeconds(Math.floor(time / 1000), 0),
  counters(state) {
    const left = rules.status(state) === 'won' ? 0 : state.setup.mineCount - state.flags;
    return [{ icon: MINE, label: t.minesLeft, value: String(left) }];
  },

  deal({ seed }, previousRun) {
    const previous = previousRun?.setup;
    if (!previous || previous.dealing === 'given') return { setup: freshSetup(levelSetting.get(), seed) };
    return { setup: freshSetup({ ...previous, mineCount: previous.surprise ? undefined : previous.mineCount }, seed) };
  },
  async daily(seed) {
    const { board, start, grade } = await askEngine('daily', seed, new AbortController().signal);
    return { ...givenSetup(board), dealing: 'any', start, grade };
  },
  readLink,

  levelMenu,
  attach: attachImport,
  settings: () => [
    ...dealingRows(),
    choiceRow(
      t.holdTime,
      holdSetting,
      HOLD_TIMES.map((time) => [time, formatSeconds(time / 1000, 1)]),
    ),
  ],
  createRenderer: (drawing, run, signal) => new MinesRenderer(drawing, run, signal),
  startControllers,
  giveFeedback,
  hasFeedbackInReplay: true,
  review,
};
