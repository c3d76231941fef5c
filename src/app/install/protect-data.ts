import * as v from 'valibot';
import { isAppleBrowser, isInstalled } from '../../platform/install.ts';
import { withMessages } from '../../platform/messages.ts';
import { defineSetting } from '../../platform/storage/settings.ts';
import { pressable } from '../../ui/controls/buttons.ts';
import { FORWARD, icon, WARNING } from '../../ui/controls/icons.ts';
import { el } from '../../ui/dom/elements.ts';
import { t } from '../../ui/locales/index.ts';
import { hasBegunAtLink } from '../../ui/navigation/history.ts';

const safariWarned = defineSetting('safariWarned', v.boolean(), false);

let hasAsked = false;

/** Once there is something to lose. */
export function askBrowserToKeepData(): void {
  if (hasAsked) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => undefined);
}

/** A line for a result's sheet, once, where the browser will not keep the data. */
export function safariWarning(signal: AbortSignal): JQuery | undefined {
  if (!isAppleBrowser() || isInstalled() || safariWarned.get()) return undefined;
  safariWarned.set(true);
  const mayHaveApp = hasBegunAtLink();
  const showSteps = async (): Promise<void> => {
    const { showCarrySteps, showInstallSteps } = await withMessages('pages', import('./steps.ts'));
    (mayHaveApp ? showCarrySteps : showInstallSteps)(signal);
  };
  const line = [icon(WARNING), el('span', mayHaveApp ? t.safari.warningAfterLink : t.safari.warning), icon(FORWARD)];
  return pressable('button.advice', showSteps, ...line).attr('data-item', 'keep-data');
}
