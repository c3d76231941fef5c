import * as v from 'valibot';
import { defineSetting } from './storage/settings.ts';

export const vibrationSetting = defineSetting('vibration', v.boolean(), true);

export const canVibrate = (): boolean => typeof navigator.vibrate === 'function';

export function vibrate(pattern: number | number[]): void {
  // Before the first tap, Chrome refuses and logs an error.
  if (canVibrate() && vibrationSetting.get() && navigator.userActivation?.hasBeenActive !== false)
    navigator.vibrate(pattern);
}
