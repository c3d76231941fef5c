import * as v from 'valibot';
import { isAppleBrowser, isInstalled } from '../../platform/install.ts';
import { defineSetting } from '../../platform/storage/settings.ts';
import { t } from '../../ui/locales/index.ts';
import { showOffer } from '../../ui/sheets/toast.ts';
import { showInstallSteps } from './steps.ts';

const safariWarned = defineSetting('safariWarned', v.boolean(), false);

let hasAsked = false;

/** Once there is something to lose: asks the browser to keep it, and warns where Safari will not. */
export function protectData(signal: AbortSignal): void {
  if (hasAsked) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => undefined);
  if (!isAppleBrowser() || isInstalled() || safariWarned.get()) return;
  safariWarned.set(true);
  showOffer(t.safari.warning, t.safari.keep, () => showInstallSteps(signal), signal);
}
