import { soundSetting } from '../../platform/audio.ts';
import { canVibrate, vibrationSetting } from '../../platform/haptics.ts';
import { switchRow } from '../../ui/controls/rows.ts';
import type { Child } from '../../ui/dom/elements.ts';
import { t } from '../texts/index.ts';

export const feedbackRows = (): Child[] => [
  switchRow(t.settings.sound, soundSetting),
  canVibrate() && switchRow(t.settings.vibration, vibrationSetting),
];
