import '../view/settings-sheet.css';
import { formatPercent } from '../../../platform/format.ts';
import { choiceRow, section, switchRow } from '../../../ui/controls/rows.ts';
import { type Child, el } from '../../../ui/dom/elements.ts';
import { hasMouse } from '../../../ui/input/keys.ts';
import { relaxedSetting } from '../../../ui/look/relaxed.ts';
import { t } from '../locales/index.ts';
import {
  boardSizeSetting,
  hoverSetting,
  keysMoveSetting,
  pictureSetting,
  SMALLEST_BOARD,
  shapeSetting,
  skipShuffleSetting,
  tenthsSetting,
} from '../settings.ts';
import { cutFaces, cutPicture } from '../view/pictures/faces.ts';
import { pictureShower } from '../view/pictures/picture.ts';

/** A small board follows the slider, as the sheet or a pause may hide the real one. */
function boardSizeRow(signal: AbortSignal): JQuery {
  const slider = el('input', { type: 'range', min: SMALLEST_BOARD, max: 100, step: 5 }).val(boardSizeSetting.get());
  const figure = el('span.soft', { 'aria-hidden': 'true' });
  const board = cutPicture(shapeSetting.get());
  const room = el('span.slide-room', board);
  const show = (): void => {
    const share = boardSizeSetting.get() / 100;
    figure.text(formatPercent(share));
    slider.attr('aria-valuetext', figure.text());
    board.css('scale', String(share));
  };
  slider.on('input', () => {
    boardSizeSetting.set(Number(slider.val()));
    show();
  });
  show();
  void pictureShower(room, signal, (framing) => cutFaces(room, framing))(pictureSetting.get());
  return el('label.row.slide-board-size', el('span', t.settings.boardSize), figure, slider, room);
}

export const settingsSections = (signal: AbortSignal): Child[] => [
  section(
    undefined,
    boardSizeRow(signal),
    switchRow(t.settings.skipShuffle, skipShuffleSetting, t.settings.skipShuffleNote),
    !relaxedSetting.get() && switchRow(t.settings.tenths, tenthsSetting),
  ),
  hasMouse() &&
    section(
      t.settings.mouseAndKeys,
      switchRow(t.settings.hover, hoverSetting, t.settings.hoverNote),
      choiceRow(t.settings.keysMove, keysMoveSetting, [
        ['tile', t.settings.keysMoveChoices.tile],
        ['gap', t.settings.keysMoveChoices.gap],
      ]),
    ),
];
