import type { Gift, Path } from '../../../../ui/game/path.ts';
import { t } from '../../locales/index.ts';
import type { State } from '../../rules/rules.ts';
import type { Setup } from '../../rules/setup.ts';
import { SKINS, type Skin, skinSetting } from '../../settings.ts';
import type { MinesRenderer } from '../../view/renderer.ts';
import { skinPicture } from '../../view/skins.ts';
import { LESSON_STAGES } from './lessons.ts';
import { LATER_CHAPTERS } from './stages.ts';

const CHAPTER_NAMES = ['firstDigs', 'patterns', 'deeperLogic', 'hexagonsAndShapes', 'mastery'] as const;

const giftOf = (skin: Skin | null): Gift => ({
  name: () => t.path.skins[skin ?? 'usual'],
  picture: () => skinPicture(skin),
  isInUse: () => skinSetting.get() === skin,
  use: () => skinSetting.set(skin),
});

export const usual = giftOf(null);

export const path: Path<Setup, State, MinesRenderer> = {
  chapters: [LESSON_STAGES, ...LATER_CHAPTERS].map((stages, index) => ({
    name: () => t.path.chapters[CHAPTER_NAMES[index]],
    stages,
    gifts: [giftOf(SKINS[index])],
  })),
};
