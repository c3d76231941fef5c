import { formatSize } from '../../../platform/format.ts';
import { recentResults } from '../../../platform/storage/results.ts';
import { button, menuItem } from '../../../ui/controls/buttons.ts';
import { FORWARD, SLIDERS } from '../../../ui/controls/icons.ts';
import { choiceRow, section, switchRow } from '../../../ui/controls/rows.ts';
import { type Child, el } from '../../../ui/dom/elements.ts';
import type { Launcher } from '../../../ui/game/deal.ts';
import { openSheet } from '../../../ui/sheets/sheet.ts';
import { clearMessages, showAlert } from '../../../ui/sheets/toast.ts';
import { readSize } from '../formats/size.ts';
import { t } from '../locales/index.ts';
import type { BoardSpec } from '../rules/geometry.ts';
import { HEX_LEVELS, isSameLevel, LEVELS, type Level } from '../rules/levels.ts';
import { LOGICS, namedFieldOf, type Setup, SURPRISES } from '../rules/setup.ts';
import { SHAPES } from '../rules/shapes.ts';
import { levelSetting, logicSetting, noGuessSetting } from '../settings.ts';
import { PUZZLE } from '../view/icons.ts';
import { describeLevel, describeRiddle, shapeName } from '../view/level-name.ts';
import { levelPicture } from '../view/level-picture.ts';
import { freshSetup } from './deals.ts';
import { describeLinkProblem } from './links.ts';
import { riddleSetting } from './riddles/deals.ts';
import { openRiddles, startRiddle } from './riddles/menu.ts';
import { sizeForm } from './size-form.ts';

/** The levels that the sheet leads with. */
const MAIN_LEVELS = LEVELS.filter(({ name }) => ['beginner', 'pocket', 'intermediate', 'expert'].includes(name));

type NamedLevel = (typeof LEVELS | typeof HEX_LEVELS)[number];

function start(chosen: Level, launcher: Launcher<Setup>): void {
  const level = { ...namedFieldOf(chosen), mineCount: chosen.mineCount };
  void launcher.start(({ seed }) => {
    clearMessages();
    levelSetting.set(level);
    if (riddleSetting.get().isLatest) riddleSetting.set({ ...riddleSetting.get(), isLatest: false });
    return { setup: freshSetup(level, seed) };
  });
}

function dealingRows(): JQuery[] {
  const choices = LOGICS.map((logic) => [logic, t.levelMenu.logics[logic]] as const);
  const logicRow = choiceRow(t.levelMenu.logic, logicSetting, choices);
  const showLogic = (): void => void logicRow.prop('hidden', !noGuessSetting.get());
  showLogic();
  return [switchRow(t.levelMenu.noGuess, noGuessSetting, t.levelMenu.noGuessNote).on('change', showLogic), logicRow];
}

function askForSize(launcher: Launcher<Setup>): void {
  const { width, height, grid, mineCount = Math.round((width * height) / 6) } = levelSetting.get();
  const form = sizeForm({ width, height, mines: mineCount }, grid, t.start, (typed, chosen) => {
    const level = readSize(typed, chosen);
    if (level.ok) start(level.value, launcher);
    else showAlert(describeLinkProblem(level.problem));
  });
  openSheet({ title: t.levels.custom, signal: launcher.signal }, () => [form]);
}

/** An upright screen turns a wide board. */
const asOnScreen = (spec: BoardSpec): BoardSpec =>
  innerHeight > innerWidth && spec.width > spec.height ? { ...spec, width: spec.height, height: spec.width } : spec;

function levelKey(launcher: Launcher<Setup>, level: Level, name: string, ...details: string[]): JQuery {
  const isLast = isSameLevel(level, levelSetting.get()) && !riddleSetting.get().isLatest;
  return button(name, () => start(level, launcher))
    .append(...details.flatMap((detail) => [' ', el('small', detail)]))
    .toggleClass('primary', isLast)
    .attr('aria-current', String(isLast));
}

function namedKey(launcher: Launcher<Setup>, level: NamedLevel): JQuery {
  const details = [formatSize(level.width, level.height), t.mines({ count: level.mineCount })];
  return levelKey(launcher, level, t.levels[level.name], ...details).prepend(levelPicture(asOnScreen(level)));
}

const riddlesItem = (launcher: Launcher<Setup>): JQuery =>
  menuItem(t.riddle.title, () => openRiddles(launcher), PUZZLE).attr('data-item', 'riddles');

/** Until then the riddles wait under More, which keeps a newcomer's sheet short. */
const knowsTheGame = (): boolean => recentResults().some(({ game, outcome }) => game === 'mines' && outcome === 'won');

function openMore(launcher: Launcher<Setup>): void {
  const group = (title: string, keys: JQuery[], kind = ''): JQuery =>
    el('section.group', el('h3', title), el(`.mines-levels${kind}`, ...keys));
  const squares = LEVELS.filter((level) => !MAIN_LEVELS.includes(level)).map((level) => namedKey(launcher, level));
  const hexagons = HEX_LEVELS.map((level) => namedKey(launcher, level));
  const shapes = SHAPES.map((shape) =>
    levelKey(launcher, shape, shapeName(shape.shape), t.mines({ count: shape.mineCount })).prepend(levelPicture(shape)),
  );
  const surprises = [...SURPRISES].map(([side, [least, most]]) =>
    levelKey(launcher, { width: side, height: side }, formatSize(side, side), t.levelMenu.mineRange({ least, most })),
  );
  openSheet({ title: t.levelMenu.moreTitle, signal: launcher.signal }, () => [
    !knowsTheGame() && section(undefined, riddlesItem(launcher)),
    group(t.levelMenu.kinds.square, squares),
    group(t.levelMenu.kinds.hex, hexagons),
    group(t.levelMenu.kinds.shapes, shapes, '.shapes'),
    group(t.levels.surprise, surprises),
    section(
      undefined,
      menuItem(t.levels.custom, () => askForSize(launcher), SLIDERS).attr('data-item', 'custom'),
      ...dealingRows(),
    ),
  ]);
}

/** The four main levels, and the one last played where that is another. */
export function levelMenu(launcher: Launcher<Setup>): Child[] {
  const last = levelSetting.get();
  const riddle = riddleSetting.get();
  const lastRiddleKey = (): JQuery =>
    button(describeRiddle(riddle.rule, riddle.depth), () => startRiddle(riddle, launcher)).addClass('primary');
  const isMain = MAIN_LEVELS.some((level) => isSameLevel(level, last));
  return [
    el('.mines-levels.named', ...MAIN_LEVELS.map((level) => namedKey(launcher, level))),
    riddle.isLatest ? lastRiddleKey() : !isMain && levelKey(launcher, last, describeLevel(last)),
    section(
      undefined,
      knowsTheGame() && riddlesItem(launcher),
      menuItem(t.levelMenu.more, () => openMore(launcher), FORWARD).attr('data-item', 'more'),
    ),
  ];
}
