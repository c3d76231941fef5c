import { button, menuItem } from '../../../ui/controls/buttons.ts';
import { SLIDERS } from '../../../ui/controls/icons.ts';
import { choiceRow, section, switchRow } from '../../../ui/controls/rows.ts';
import { type Child, el } from '../../../ui/dom/elements.ts';
import type { Launcher } from '../../../ui/game/deal.ts';
import { openSheet } from '../../../ui/sheets/sheet.ts';
import { clearMessages, showAlert } from '../../../ui/sheets/toast.ts';
import { readSize, SIZE_FIELDS } from '../formats/link.ts';
import { t } from '../locales/index.ts';
import { type BoardSpec, GRID_NAMES, type GridName } from '../rules/geometry.ts';
import { HEX_LEVELS, isSameLevel, LEVELS, type Level } from '../rules/levels.ts';
import { LOGICS, namedFieldOf, type Setup, SURPRISES } from '../rules/setup.ts';
import { SHAPES } from '../rules/shapes.ts';
import { levelSetting, logicSetting, noGuessSetting } from '../settings.ts';
import { shapeName } from '../view/level-name.ts';
import { levelPicture } from '../view/level-picture.ts';
import { freshSetup } from './deals.ts';
import { describeLinkProblem } from './links.ts';

/** The pages of the sheet. */
const KINDS = [...GRID_NAMES, 'shapes'] as const;
type Kind = (typeof KINDS)[number];

/** A choice whose options say what it is about, so its name is only for a screen reader. */
function kindChoice<Value extends Kind>(kinds: readonly Value[], chosen: Value, set: (kind: Value) => void): JQuery {
  const row = choiceRow(
    t.levelMenu.kind,
    { get: () => chosen, set },
    kinds.map((kind) => [kind, t.levelMenu.kinds[kind]]),
  );
  return row.find('.choices').attr({ role: 'radiogroup', 'aria-label': t.levelMenu.kind });
}

function start(chosen: Level, launcher: Launcher<Setup>): void {
  const level = { ...namedFieldOf(chosen), mineCount: chosen.mineCount };
  void launcher.start(({ seed }) => {
    clearMessages();
    levelSetting.set(level);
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

function askForSize(launcher: Launcher<Setup>, firstGrid: GridName): void {
  let grid = firstGrid;
  const { width, height, mineCount = Math.round((width * height) / 6) } = levelSetting.get();
  const entries = SIZE_FIELDS.map((name, index) => {
    const input = el('input.field', { name, inputmode: 'numeric', autocomplete: 'off' });
    return el('label.mines-entry', t.levelMenu.fields[name], input.val([width, height, mineCount][index]));
  });
  const grids = kindChoice(GRID_NAMES, grid, (chosen) => {
    grid = chosen;
  });
  const form = el('form.mines-levels', grids, ...entries, el('button.key.primary', t.start)).on('submit', (event) => {
    event.preventDefault();
    const level = readSize((name) => String(form.find(`[name=${name}]`).val()), grid);
    if (level.ok) start(level.value, launcher);
    else showAlert(describeLinkProblem(level.problem));
  });
  openSheet({ title: t.levels.custom, signal: launcher.signal }, () => [form]);
}

/** An upright screen turns a wide board. */
const asOnScreen = (spec: BoardSpec): BoardSpec =>
  innerHeight > innerWidth && spec.width > spec.height ? { ...spec, width: spec.height, height: spec.width } : spec;

export function levelMenu(launcher: Launcher<Setup>): Child[] {
  const key = (level: Level, name: string, detail: string): JQuery => {
    const isLast = isSameLevel(level, levelSetting.get());
    return button(name, () => start(level, launcher))
      .append(' ', el('small', detail))
      .toggleClass('primary', isLast)
      .attr('aria-current', String(isLast));
  };
  const pictured = (level: (typeof LEVELS | typeof HEX_LEVELS)[number]): JQuery =>
    key(level, t.levels[level.name], `${level.width}×${level.height}`)
      .prepend(levelPicture(asOnScreen(level)))
      .append(' ', el('small', t.mines({ count: level.mineCount })));
  const surprises = [...SURPRISES].map(([side, [least, most]]) =>
    key({ width: side, height: side }, `${side}×${side}`, t.levelMenu.mineRange({ least, most })),
  );
  const shapes = SHAPES.map((shape) =>
    key(shape, shapeName(shape.shape), t.mines({ count: shape.mineCount })).prepend(levelPicture(shape)),
  );
  const pages: Record<Kind, JQuery> = {
    square: el(
      'div',
      el('.mines-levels.named', ...LEVELS.map(pictured)),
      el('section.group', el('h3', t.levels.surprise), el('.mines-levels', ...surprises)),
    ),
    hex: el(
      '.hexagons',
      el('.mines-levels', ...HEX_LEVELS.map(pictured)),
      el('p.mines-terms', t.levelMenu.aboutHexagons),
    ),
    shapes: el('div', el('.mines-levels.shapes', ...shapes)),
  };
  const last = levelSetting.get();
  let shown: Kind = last.shape ? 'shapes' : (last.grid ?? 'square');
  const show = (kind: Kind): void => {
    shown = kind;
    for (const each of KINDS) pages[each].attr('inert', each === kind ? null : '');
  };
  show(shown);
  return [
    kindChoice(KINDS, shown, show),
    el('.mines-kinds', ...Object.values(pages)),
    section(
      undefined,
      menuItem(t.levels.custom, () => askForSize(launcher, shown === 'hex' ? 'hex' : 'square'), SLIDERS),
      ...dealingRows(),
    ),
  ];
}
