import { button } from '../../../ui/controls/buttons.ts';
import { PLAY } from '../../../ui/controls/icons.ts';
import { choiceRow, section, switchRow } from '../../../ui/controls/rows.ts';
import { el } from '../../../ui/dom/elements.ts';
import { openSheet } from '../../../ui/sheets/sheet.ts';
import { t } from '../locales/index.ts';
import { APPLE_COUNTS, type Mix, mixOf, type Part } from '../rules/mixes.ts';
import { MAZES } from '../rules/setup.ts';
import { sizeSetting } from '../settings.ts';
import { briefRules } from '../view/level-name.ts';
import { mazePicture, pictureChoice } from '../view/pictures/level-pictures.ts';
import { canChoose, chooseMix, chosenMix } from './levels.ts';

const SWITCHES = ['keys', 'crates', 'moving', 'poison', 'race', 'wrap', 'walls', 'portals', 'peaceful'] as const;

/** The chosen one of some parts that rule each other out. */
const oneOf = (parts: Mix): { get(): Part | 'none'; set(value: Part | 'none'): void } => ({
  get: () => chosenMix().find((part) => parts.includes(part)) ?? 'none',
  set: (value) => chooseMix(mixOf([...chosenMix().filter((part) => !parts.includes(part)), value])),
});

function partSwitch(part: (typeof SWITCHES)[number]): JQuery {
  const { get, set } = oneOf([part]);
  const setting = { get: () => get() === part, set: (isOn: boolean) => set(isOn ? part : 'none') };
  return switchRow(t.level.parts[part], setting, briefRules([part]));
}

/** The sheet with a switch for each part of a mix. */
export function openMixer(play: () => void, signal: AbortSignal): void {
  const size = sizeSetting.get();
  const mazes = [
    ['none', t.levelMenu.noMaze, mazePicture(size)] as const,
    ...MAZES.map((maze) => [maze, t.level.parts[maze], mazePicture(size, maze)] as const),
  ];
  const apples = choiceRow(t.levelMenu.apples, oneOf(APPLE_COUNTS), [
    ['none', '1'],
    ['three', '3'],
    ['five', '5'],
  ]);
  openSheet({ title: t.levelMenu.ownMix, signal }, () => [
    pictureChoice(t.level.mixes.maze, oneOf(MAZES), mazes).addClass('snake-mazes'),
    section(undefined, APPLE_COUNTS.every(canChoose) && apples, ...SWITCHES.filter(canChoose).map(partSwitch)),
    el('.buttons.snake-start', button(t.levelMenu.play, play, PLAY).addClass('primary')),
  ]);
}
