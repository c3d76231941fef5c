import { el } from '../../../../ui/dom/elements.ts';
import type { Gift, Path, Stage } from '../../../../ui/game/path.ts';
import { hasMouse } from '../../../../ui/input/keys.ts';
import type { State } from '../../rules/rules.ts';
import type { Setup } from '../../rules/setup.ts';
import { keysMoveSetting, pictureSetting } from '../../settings.ts';
import { pathTexts as t } from '../../texts/path/index.ts';
import { sheetTexts } from '../../texts/sheets/index.ts';
import { builtInAddress, GIFT_PICTURES } from '../../view/pictures/picture.ts';
import type { SlideRenderer } from '../../view/renderer.ts';
import { type Lesson, startLesson } from './lesson.ts';
import { STAGES, type StagePlan } from './stages.ts';

type GiftPicture = (typeof GIFT_PICTURES)[number];
type Words = Omit<Stage<Setup, State, SlideRenderer>, keyof StagePlan>;

const giftOf = (picture: GiftPicture): Gift => ({
  name: () => sheetTexts.pictures[picture],
  picture: () => el('img', { src: builtInAddress(`${picture}-small`), alt: '' }),
  isInUse: () => pictureSetting.get() === picture,
  use: () => pictureSetting.set(picture),
});

export const gifts = Object.fromEntries(GIFT_PICTURES.map((name) => [name, giftOf(name)])) as Record<GiftPicture, Gift>;

const lesson = (name: keyof typeof t.names, parts: Lesson): Words => ({
  name: () => t.names[name],
  startLesson: (context, renderer) => startLesson(parts, context, renderer),
});
const methodLesson = (name: keyof typeof t.names & keyof typeof t.openings): Words =>
  lesson(name, { opening: () => t.openings[name] });
const note = (name: keyof typeof t.notes): Words => ({ note: () => t.notes[name] });

function howToSlide(): string {
  if (!hasMouse()) return t.openings.slideByTouch;
  return keysMoveSetting.get() === 'gap' ? t.openings.slideByGapKeys : t.openings.slideByMouse;
}
const howToPush = (): string => (hasMouse() ? t.openings.pushByMouse : t.openings.pushByTouch);

/** By the stages' ids. */
const WORDS: Record<string, Words> = {
  'slide-a-tile': lesson('slide', { opening: howToSlide, isAboutPushing: true }),
  'push-a-run': lesson('push', { opening: howToPush, isAboutPushing: true }),
  'one-tile': methodLesson('oneTile'),
  'next-tile': methodLesson('nextTile'),
  'last-two': methodLesson('lastTwo'),
  'swapped-pair': methodLesson('swapped'),
  'last-rows': methodLesson('lastRows'),
  'whole-method': methodLesson('whole'),
  'first-alone': note('alone'),
  'head-start': note('larger'),
  'two-rows': note('wide'),
  'cat-upright': note('tall'),
  'two-columns': note('narrow'),
  'first-limit': note('limit'),
  'penguins-rounds': note('together'),
  'step-aside': note('backwards'),
  'cat-by-eye': note('unnumbered'),
};

const chapter = (name: keyof typeof STAGES, ...given: Gift[]) => ({
  name: () => t.chapters[name],
  stages: STAGES[name].map((stage) => ({ ...stage, ...WORDS[stage.id] })),
  gifts: given,
});

export const path: Path<Setup, State, SlideRenderer> = {
  chapters: [
    chapter('lessons', gifts.cat),
    chapter('squares', gifts.railway),
    chapter('oblongs', gifts.penguins),
    chapter('limits', gifts.savanna),
    chapter('unnumbered', gifts.jungle, gifts.space),
  ],
};
