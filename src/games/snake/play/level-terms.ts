import { formatSize } from '../../../platform/format.ts';
import { button } from '../../../ui/controls/buttons.ts';
import { PLAY } from '../../../ui/controls/icons.ts';
import { el } from '../../../ui/dom/elements.ts';
import { relaxedSetting } from '../../../ui/look/relaxed.ts';
import { openSheet } from '../../../ui/sheets/sheet.ts';
import { t } from '../locales/index.ts';
import { OPPONENTS, type Opponent, SIZE_NAMES, SIZES, type Size, SPEEDS, type Speed } from '../rules/setup.ts';
import { opponentSetting, sizeSetting, speedSetting } from '../settings.ts';
import { opponentPicture, pictureChoice, sizePicture, speedPicture } from '../view/pictures/level-pictures.ts';
import { chosenLevel, chosenSpeed } from './levels.ts';

const opponentName = (who: Opponent | 'nobody'): string => ({ ...t.level.bots, ...t.levelMenu.opponents })[who];

const sizeName = (size: Size): string => formatSize(SIZES[size].width, SIZES[size].height);

/** The chosen opponent, size and speed in one line. */
export const describeTerms = (): string =>
  [opponentName(opponentSetting.get()), sizeName(sizeSetting.get()), t.level.speeds[chosenLevel().speed]].join(' · ');

const headed = (choice: JQuery): JQuery => el('section.group', el('h3', choice.attr('aria-label')), choice);

/** The sheet for the opponent, the size and the speed. */
export function openTerms(play: () => void, signal: AbortSignal): void {
  const opponents = (['nobody', ...OPPONENTS] as const).map(
    (who) => [who, opponentName(who), opponentPicture(who)] as const,
  );
  const sizes = SIZE_NAMES.map((size) => [size, sizeName(size), sizePicture(SIZES[size])] as const);
  const speeds = SPEEDS.map((speed) => [speed, t.level.speeds[speed], speedPicture(speed)] as const);
  openSheet({ title: t.levelMenu.termsTitle, signal }, () => [
    el(
      '.snake-terms',
      headed(pictureChoice(t.levelMenu.opponent, opponentSetting, opponents)),
      headed(pictureChoice(t.levelMenu.size, sizeSetting, sizes)),
      !relaxedSetting.get() &&
        headed(pictureChoice<Speed>(t.levelMenu.speed, { get: chosenSpeed, set: speedSetting.set }, speeds)),
    ),
    button(t.levelMenu.play, play, PLAY).addClass('primary'),
  ]);
}
