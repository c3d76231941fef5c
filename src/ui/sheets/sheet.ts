import $ from 'jquery';
import { childController, Emitter, onAbort } from '../../core/signal.ts';
import { button, iconButton } from '../controls/buttons.ts';
import { CLOSE } from '../controls/icons.ts';
import { type Child, el } from '../dom/elements.ts';
import { listen } from '../dom/lifetimes.ts';
import { preventUnseenFlings } from '../gestures/fling.ts';
import { t } from '../locales/index.ts';
import { appear, duration } from '../look/motion.ts';
import { closeOnBack } from '../navigation/history.ts';
import { dragAway } from './drag-away.ts';
import { openModals } from './modals.ts';
import { dropNotes, raiseToasts } from './toast.ts';

export interface Sheet {
  element: JQuery;
  /** Aborts when the sheet closes, however that happens. */
  signal: AbortSignal;
  close(): void;
}

export interface SheetOptions {
  title: string;
  /** The sheet closes when this aborts. */
  signal: AbortSignal;
  /** A sheet that is not modal leaves the screen behind it in play. */
  modal?: boolean;
}

/** True when the first modal sheet opens, false when the last one closes. */
export const screenCovered = new Emitter<boolean>();

export function openSheet(
  { title, signal: owner, modal = true }: SheetOptions,
  content: (sheet: Sheet) => Child[],
): Sheet {
  const lifetime = childController(owner);
  const close = (): void => lifetime.abort();
  const header = el('header', el('h2', title), iconButton(t.close, close, CLOSE));
  const element = el('dialog.sheet', { 'aria-label': title, tabindex: -1 }).toggleClass('modal', modal);
  const dialog = element[0] as HTMLDialogElement;
  const sheet = { element, signal: lifetime.signal, close };
  if (owner.aborted) return sheet;

  element.append(header, el('.sheet-body', ...content(sheet))).appendTo($('main')[0] ?? document.body);
  if (modal) dialog.showModal();
  else dialog.show();
  // The sheet itself takes the focus, so that a key still held from play presses none of its buttons.
  dialog.focus();
  appear(element, { shiftY: 48 });
  if (modal) dropNotes();
  raiseToasts();
  if (modal && openModals().length === 1) screenCovered.emit(true);

  let isPressOutside = false;
  element
    .on('close', close)
    .on('pointerdown', ({ target }) => {
      isPressOutside = target === dialog;
    })
    .on('click', ({ target }) => void (modal && isPressOutside && target === dialog && close()))
    .on('keydown', (event) => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      close();
    });
  preventUnseenFlings(element);
  dragAway(element, header, lifetime.signal, close);
  onAbort(lifetime.signal, closeOnBack(close));
  onAbort(lifetime.signal, () => {
    dialog.close();
    raiseToasts();
    // It is gone for input at once; only its picture lingers.
    element
      .addClass('leaving')
      .attr({ inert: '', 'aria-hidden': 'true' })
      .find('[data-action]')
      .removeAttr('data-action');
    // Never in this task, even without motion: the click that closed the sheet may still be on its way to a control.
    const remove = (): void => void setTimeout(() => element.remove());
    element.stop().animate({ shiftY: '+=48', opacity: 0 }, duration('quick'), remove);
    // A sheet that opens in this one's place keeps the screen covered.
    if (modal) queueMicrotask(() => openModals().length === 0 && screenCovered.emit(false));
  });
  return sheet;
}

export interface Question {
  title: string;
  text: string;
  yes: string;
  no?: string;
  isYesKey?(event: KeyboardEvent): boolean;
}

export function ask({ title, text, yes, no = t.cancel, isYesKey }: Question, signal: AbortSignal): Promise<boolean> {
  return new Promise((resolve) => {
    let answer = false;
    const agree = (): void => {
      answer = true;
      sheet.close();
    };
    const sheet = openSheet({ title, signal }, ({ close }) => [
      el('p', text),
      el('.buttons.answers', button(no, close), button(yes, agree).addClass('primary').attr('data-action', 'confirm')),
    ]);
    listen<KeyboardEvent>(sheet.element, 'keydown', sheet.signal, (event) => {
      if (event.repeat || !isYesKey?.(event)) return;
      event.preventDefault();
      agree();
    });
    onAbort(sheet.signal, () => resolve(answer));
  });
}
