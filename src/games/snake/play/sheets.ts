import { withTexts } from '../../../platform/texts.ts';
import { giftChoices } from '../../../ui/controls/gift-choices.ts';
import { choiceRow, section, switchRow } from '../../../ui/controls/rows.ts';
import type { GameSheets } from '../../../ui/game/game.ts';
import { hasMouse, namesKeys } from '../../../ui/input/keys.ts';
import type { Setup } from '../rules/setup.ts';
import { PAD_PLACES, padSetting, retroSetting } from '../settings.ts';
import { t } from '../texts/index.ts';
import { sheetTexts } from '../texts/sheets/index.ts';
import { levelMenu } from './level-menu.ts';

function howToPlay(): string[] {
  const { goal, swipes, arrows, letters, turns, ghost, duel } = sheetTexts.howToPlay;
  const keys = namesKeys() ? letters : arrows;
  return [goal, hasMouse() ? keys : swipes, turns, ghost, duel];
}

function settings(): JQuery[] {
  const places = PAD_PLACES.map((place) => [place, sheetTexts.padPlaces[place]] as const);
  return [
    section(undefined, choiceRow(t.pad, padSetting, places), switchRow(sheetTexts.retro, retroSetting)),
    giftChoices('snake', sheetTexts.pattern, withTexts(import('./path/path.ts'))),
  ];
}

export const sheets: GameSheets<Setup> = { howToPlay, levelMenu, settings };
