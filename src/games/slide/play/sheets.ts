import type { GameSheets } from '../../../ui/game/game.ts';
import { hasMouse, namesKeys } from '../../../ui/input/keys.ts';
import { t } from '../locales/index.ts';
import type { Setup } from '../rules/setup.ts';
import { levelMenu } from './level-menu.ts';
import { settingsSections } from './settings-sheet.ts';

export const sheets: GameSheets<Setup> = {
  howToPlay: () => [
    t.howToPlay.goal,
    t.howToPlay.push,
    t.howToPlay.peek,
    ...(hasMouse() ? [t.howToPlay.arrowKeys] : []),
    ...(namesKeys() ? [t.howToPlay.letterKeys] : []),
    ...(hasMouse() ? [t.howToPlay.space] : []),
  ],
  levelMenu,
  settings: settingsSections,
};
