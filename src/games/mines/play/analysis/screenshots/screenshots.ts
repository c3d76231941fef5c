import { BYTE_LIMITS } from '../../../../../core/limits.ts';
import { childController } from '../../../../../core/signal.ts';
import { withBusySign } from '../../../../../ui/controls/busy-sign.ts';
import { button, iconButton } from '../../../../../ui/controls/buttons.ts';
import { CLOSE, COPY } from '../../../../../ui/controls/icons.ts';
import { el } from '../../../../../ui/dom/elements.ts';
import type { WorkbenchContext } from '../../../../../ui/game/workbench.ts';
import { canReadClipboard, readClipboard } from '../../../../../ui/input/clipboard.ts';
import { filePicker } from '../../../../../ui/input/file-picker.ts';
import type { Input } from '../../../../../ui/input/paste-and-drop.ts';
import { t as app } from '../../../../../ui/locales/index.ts';
import { openModals } from '../../../../../ui/sheets/modals.ts';
import { openSheet } from '../../../../../ui/sheets/sheet.ts';
import { showAlert } from '../../../../../ui/sheets/toast.ts';
import type { Placement } from '../../../formats/screenshot/reading.ts';
import { t as mines } from '../../../locales/index.ts';
import { painted } from '../../../rules/painting.ts';
import { cutOutOf } from '../../../view/analysis/cut-out.ts';
import { CORNERS, PICTURE } from '../../../view/analysis/icons.ts';
import { t } from '../../../view/analysis/locales/index.ts';
import { PicturePane } from '../../../view/analysis/picture-pane.ts';
import { askEngine } from '../../engine.ts';
import { askForCorners } from './corners.ts';
import { askForCorrection } from './correction.ts';
import { decodePicture, readPicture } from './see.ts';
import { corrected, readOfSign, type Shot, type Stand, standOf, withoutDoubts } from './shot.ts';

interface Board {
  now(): Stand;
  change(stand: Stand): void;
  /** Keeps the position without its picture. */
  putAway(): void;
  /** Whatever was pasted or picked. */
  take(input: Input): void;
}

/** Brings a screenshot onto the analysis board, and lets the player put its reading right. */
export class Screenshots {
  private readonly picker: JQuery;
  private readonly pane: PicturePane;
  /** The work on the latest picture, with its sheets. */
  private work?: AbortController;

  constructor(
    private readonly context: WorkbenchContext,
    private readonly board: Board,
  ) {
    const tools = [
      iconButton(t.screenshot.putAway, () => board.putAway(), CLOSE).attr('data-item', 'put-away'),
      iconButton(t.corners.title, () => this.placeAgain(), CORNERS).attr('data-item', 'corners'),
    ];
    this.pane = new PicturePane(tools, (cell) => this.correct(cell));
    this.picker = filePicker('screenshot', (file) => board.take(file), 'image/*');
    context.frame.boardArea.before(this.pane.element, this.picker);
  }

  show(shot: Shot | undefined): void {
    this.pane.show(shot);
  }

  pointAt(cell: number | undefined): void {
    this.pane.pointAt(cell);
  }

  ask(): void {
    openSheet({ title: t.screenshot.title, signal: this.context.signal }, ({ signal }) => {
      const paste = async (): Promise<void> => {
        const input = await readClipboard();
        if (signal.aborted) return;
        if (input) this.board.take(input);
        else showAlert(t.screenshot.notPasted);
      };
      const choose = button(t.screenshot.choose, () => this.picker.trigger('click'), PICTURE).addClass('primary');
      return [
        el('p', t.screenshot.help),
        el('.buttons', canReadClipboard() && button(app.open.paste, paste, COPY), choose),
      ];
    });
  }

  read(file: File, placement?: Placement): void {
    this.begin(async (signal) => {
      const picture = await decodePicture(file);
      if (signal.aborted) return;
      if (!picture) return showAlert(file.size > BYTE_LIMITS.photo ? t.screenshot.tooLarge : t.screenshot.unreadable);
      const reading = await readPicture(file, picture, signal, placement);
      if (signal.aborted) return;
      if (reading) this.board.change(standOf(file, cutOutOf(picture, reading.box), reading));
      else await this.askForPlace(file, picture, signal);
    });
  }

  /** The player agrees with all that was in doubt. */
  accept(): void {
    const { view, shot } = this.board.now();
    this.board.change({ view, shot: shot && withoutDoubts(shot, shot.doubts) });
  }

  correct(cell: number): void {
    const { view, shot } = this.board.now();
    if (!shot) return;
    askForCorrection(shot, cell, view.signs[cell], this.context.signal, (sign, isForAll) => {
      if (!isForAll) return this.board.change({ view: painted(view, [cell], sign), shot: withoutDoubts(shot, [cell]) });
      this.begin(async (signal) => {
        const reading = await askEngine('correct', { reading: shot.reading, cell, sign: readOfSign(sign) }, signal);
        const now = this.board.now();
        if (now.shot?.reading === shot.reading) this.board.change(corrected(now.view, now.shot, reading, cell));
      });
    });
  }

  private placeAgain(): void {
    const { file, reading } = this.board.now().shot as Shot;
    this.begin(async (signal) => {
      const picture = await decodePicture(file);
      if (picture) await this.askForPlace(file, picture, signal, reading);
      else showAlert(t.screenshot.unreadable);
    });
  }

  private async askForPlace(
    file: File,
    picture: HTMLCanvasElement,
    signal: AbortSignal,
    found?: Placement,
  ): Promise<void> {
    const useElsewhere = await this.context.findOtherUse(file).catch(() => undefined);
    askForCorners({ picture, found, useElsewhere, onPlace: (placement) => this.read(file, placement) }, signal);
  }

  /** Takes the place of earlier work, and of any sheet. */
  private begin(work: (signal: AbortSignal) => Promise<void>): void {
    this.work?.abort();
    this.work = childController(this.context.signal);
    const { signal } = this.work;
    openModals().trigger('close');
    const done = work(signal).catch(() => showAlert(mines.engineFailed));
    void withBusySign(done, this.context.frame.boardArea, signal, t.screenshot.reading);
  }
}
