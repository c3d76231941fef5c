import './styles.css';
import { formatMinutes, formatNumber } from '../../platform/format.ts';
import type { Game } from '../../ui/game.ts';
import { dailyField, nextField, readLink } from './deals.ts';
import { APPLE } from './icons.ts';
import { levelMenu, levelName } from './level-menu.ts';
import { startControllers } from './play/controllers.ts';
import { review } from './review.ts';
import { rules, type State } from './rules/rules.ts';
import type { Setup } from './rules/setup.ts';
import { settingRows } from './settings.ts';
import { t } from './texts/index.ts';
import { giveFeedback } from './view/feedback.ts';
import { SnakeRenderer } from './view/renderer.ts';

export const game: Game<Setup, State, SnakeRenderer> = {
  rules,
  levelName,
  howToPlay: () => t.howToPlay,
  formatClock: formatMinutes,
  counters: ({ score }) => [{ icon: APPLE, label: t.score, value: formatNumber(score) }],
  deal: nextField,
  daily: dailyField,
  readLink,
  levelMenu,
  settings: settingRows,
  createRenderer: (drawing, run, signal) => new SnakeRenderer(drawing, run, signal),
  startControllers,
  giveFeedback,
  review,
};
