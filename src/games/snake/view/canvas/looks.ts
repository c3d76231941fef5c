import $ from 'jquery';
import { retroSetting } from '../../settings.ts';
import type { Look } from './brush.ts';
import { retroLook } from './look-retro.ts';
import { roundLook } from './look-round.ts';

export const chosenLook = (): Look => (retroSetting.get() ? retroLook : roundLook);

/** Whether the snake moves between its steps. */
export const glides = (): boolean => !$.fx.off && !retroSetting.get();
