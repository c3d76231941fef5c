import './styles.css';
import { Random } from '../../core/random.ts';
import { formatNumber, formatStopwatch } from '../../platform/format.ts';
import { switchRow } from '../../ui/controls.ts';
import type { Game } from '../../ui/game.ts';
import { readLink, shuffledDeal } from './deals.ts';
import { startControllers } from './play/controllers.ts';
import { sizeOf } from './position.ts';
import { review } from './review.ts';
import { rules, type Setup, type State } from './rules.ts';
import { hoverSetting, numbersSetting, sizeSetting } from './settings.ts';
import { shuffledTiles } from './shuffle.ts';
import { t } from './texts/index.ts';
import { giveFeedback } from './view/feedback.ts';
import { SLIDE } from './view/icons.ts';
import { attachImports } from './view/imports.ts';
import { levelMenu, levelName, startScreen } from './view/menus.ts';
import { SlideRenderer } from './view/renderer.ts';

const DAILY_SIZE = 4;

export const game: Game<Setup, State, SlideRenderer> = {
  rules,
  undo: 'always',
  levelName,
  howToPlay: () => t.howToPlay,
  formatClock: formatStopwatch,
  counters: ({ moves }) => [{ icon: SLIDE, label: t.moves, value: formatNumber(moves) }],

  deal: ({ seed }, previous) => shuffledDeal(previous ? sizeOf(previous.setup.tiles) : sizeSetting.get(), seed),
  daily: (seed) => ({ tiles: shuffledTiles(DAILY_SIZE, new Random(seed)) }),
  readLink,

  levelMenu,
  startScreen,
  attach: attachImports,
  settings: () => [switchRow(t.alwaysNumbers, numbersSetting), switchRow(t.hover, hoverSetting, t.hoverNote)],
  createRenderer: (drawing, run, signal) => new SlideRenderer(drawing, run, signal),
  startControllers,
  giveFeedback,
  review,
};
