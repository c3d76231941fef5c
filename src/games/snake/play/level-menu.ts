import { button } from '../../../ui/controls/buttons.ts';
import { PLAY, WATCH } from '../../../ui/controls/icons.ts';
import { choiceRow, section, switchRow } from '../../../ui/controls/rows.ts';
import { type Child, el } from '../../../ui/dom/elements.ts';
import type { Launcher } from '../../../ui/game/deal.ts';
import { MODES, type Setup, SPEEDS } from '../rules/setup.ts';
import {
  chosenLevel,
  modeSetting,
  PAD_PLACES,
  padSetting,
  retroSetting,
  SIZE_NAMES,
  SIZES,
  sizeSetting,
  speedSetting,
} from '../settings.ts';
import { t } from '../texts/index.ts';
import { GHOST } from '../view/icons.ts';
import { hasBest, newField, perfectField, race } from './deals.ts';

export function levelMenu({ start, signal }: Launcher<Setup>): Child[] {
  const rule = el('small', { 'aria-live': 'polite' });
  const raceKey = button(t.raceBest, () => start(race(chosenLevel())), GHOST);
  const refresh = (): void => {
    rule.text(t.modeRules[modeSetting.get()]);
    raceKey.prop('hidden', !hasBest(chosenLevel()));
  };
  for (const setting of [modeSetting, sizeSetting, speedSetting]) setting.watch(refresh, signal);
  refresh();

  const modes = MODES.map((mode) => [mode, t.modes[mode]] as const);
  const sizes = SIZE_NAMES.map((size) => [size, `${SIZES[size].width}×${SIZES[size].height}`] as const);
  const speeds = SPEEDS.map((speed) => [speed, t.speeds[speed]] as const);
  return [
    section(
      undefined,
      choiceRow(t.mode, modeSetting, modes).addClass('snake-modes').append(rule),
      choiceRow(t.size, sizeSetting, sizes),
      choiceRow(t.speed, speedSetting, speeds),
    ),
    el('.buttons', button(t.play, () => start(newField(chosenLevel())), PLAY).addClass('primary'), raceKey),
    button(t.watch, () => start(perfectField(chosenLevel())), WATCH),
  ];
}

export const settingRows = (): JQuery[] => [
  choiceRow(
    t.pad,
    padSetting,
    PAD_PLACES.map((place) => [place, t.padPlaces[place]]),
  ),
  switchRow(t.retro, retroSetting),
];
