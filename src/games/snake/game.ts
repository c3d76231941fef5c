import './styles.css';
import { formatMinutes, formatNumber } from '../../platform/format.ts';
import type { Game } from '../../ui/game.ts';
import { dailyField, nextField, readLink } from './deals.ts';
import { APPLE } from './icons.ts';
import { levelMenu, levelName } from './level-menu.ts';
import { review } from './review.ts';
import { rules, type State } from './rules/rules.ts';
import type { Setup } from './rules/setup.ts';
import { settingRows } from './settings.ts';
import { t } from './texts/index.ts';
import { createView } from './view/view.ts';

export const game: Game<Setup, State> = {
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
  createView,
  review,
};
