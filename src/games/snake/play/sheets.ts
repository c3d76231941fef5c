import { giftChoices } from '../../../ui/controls/gift-choices.ts';
import { choiceRow, section, switchRow } from '../../../ui/controls/rows.ts';
import type { GameSheets } from '../../../ui/game/game.ts';
import { hasMouse, namesKeys } from '../../../ui/input/keys.ts';
import { t } from '../locales/index.ts';
import type { Setup } from '../rules/setup.ts';
import { PAD_PLACES, padSetting, retroSetting } from '../settings.ts';
import { levelMenu } from './level-menu.ts';
import { path, usual } from './path/path.ts';

function howToPlay(): string[] {
  const keys = namesKeys() ? t.howToPlay.letters : t.howToPlay.arrows;
  const steering = hasMouse() ? keys : t.howToPlay.swipes;
  return [t.howToPlay.goal, t.howToPlay.crash, steering, t.howToPlay.turns, t.howToPlay.duel];
}

function settings(): JQuery[] {
  const places = PAD_PLACES.map((place) => [place, t.pad.places[place]] as const);
  return [
    section(undefined, choiceRow(t.pad.name, padSetting, places), switchRow(t.settings.retro, retroSetting)),
    giftChoices('snake', t.settings.pattern, path, usual),
  ];
}

export const sheets: GameSheets<Setup> = { howToPlay, levelMenu, settings };
