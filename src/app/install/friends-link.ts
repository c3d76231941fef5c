// An iPhone opens every link in Safari, whose storage is apart from the installed app's. No page can tell whether the app is there.
import { factsOf, slotOf } from '../../core/purpose.ts';
import { linkTo, writeClipboard } from '../../platform/hand-over.ts';
import { isAppleMobile, isInstalled } from '../../platform/install.ts';
import { button } from '../../ui/controls/buttons.ts';
import { type Child, el } from '../../ui/dom/elements.ts';
import { t } from '../../ui/locales/index.ts';
import { isOpenedByLink } from '../../ui/navigation/history.ts';
import { copyText } from '../../ui/sheets/copy.ts';
import type { RunOnScreen } from '../play/wiring/run-on-screen.ts';

const isLinkInSafari = (): boolean => isAppleMobile() && !isInstalled() && isOpenedByLink();

/** For a page that a friend's link has opened. */
export const offerPageToApp = (signal: AbortSignal): Child =>
  isLinkInSafari() &&
  el(
    '.rows',
    el(
      '.row',
      el('small.row-label', t.safari.haveApp),
      button(t.safari.copyLink, () => copyText(location.href, signal)),
    ),
  );

/** One line under the board, which goes with the first move. */
export function offerLinkToApp(route: string, { runner, words }: RunOnScreen): void {
  const { purpose } = runner.run;
  // A link that only names a level brings nothing that the app lacks.
  const bringsBoard = slotOf(purpose) !== undefined || factsOf(purpose).isSpeltOut;
  if (!isLinkInSafari() || !runner.isUntouched || !bringsBoard || factsOf(purpose).isForGuests) return;
  const link = linkTo(route);
  const copy = async (): Promise<void> => {
    if (await writeClipboard(link)) words.note(t.safari.copied);
    else await copyText(link, runner.signal);
  };
  const offer = el('span', words.noteText, ' ', el('small', t.safari.haveApp));
  words.note(offer, { actions: [{ label: t.safari.copyLink, onPress: copy }] });
}
