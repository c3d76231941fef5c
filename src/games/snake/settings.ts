import * as v from 'valibot';
import { defineSetting } from '../../platform/storage/settings.ts';
import { type Level, MODES, SPEEDS } from './rules/setup.ts';

export const SIZES = {
  small: { width: 10, height: 14 },
  medium: { width: 14, height: 20 },
  large: { width: 18, height: 26 },
};
export const SIZE_NAMES = ['small', 'medium', 'large'] as const;
export const PAD_PLACES = ['off', 'left', 'right'] as const;

export const modeSetting = defineSetting('snake.mode', v.picklist(MODES), 'classic');
export const sizeSetting = defineSetting('snake.size', v.picklist(SIZE_NAMES), 'medium');
export const speedSetting = defineSetting('snake.speed', v.picklist(SPEEDS), 'classic');
export const padSetting = defineSetting('snake.pad', v.picklist(PAD_PLACES), 'off');
export const retroSetting = defineSetting('snake.retro', v.boolean(), false);

export const chosenLevel = (): Level => ({
  mode: modeSetting.get(),
  ...SIZES[sizeSetting.get()],
  speed: speedSetting.get(),
});
