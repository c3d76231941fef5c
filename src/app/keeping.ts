import * as v from 'valibot';
import { isAppleBrowser, isInstalled } from '../platform/install.ts';
import { defineSetting } from '../platform/storage/settings.ts';
import { button } from '../ui/controls.ts';
import { el } from '../ui/dom.ts';
import { DOWNLOAD } from '../ui/icons.ts';
import { openSheet } from '../ui/sheet.ts';
import { showOffer } from '../ui/toast.ts';
import { saveBackup } from './backup/export.ts';
import './page.css';
import { t } from './texts/index.ts';

const safariWarned = defineSetting('safariWarned', v.boolean(), false);

export function showInstallSteps(signal: AbortSignal): void {
  const isApple = isAppleBrowser();
  openSheet({ title: t.install.title, signal }, () => [
    el('ol.steps', ...(isApple ? t.install.apple : t.install.other).map((step) => el('li', step))),
    !isSecureContext && el('p.note', t.install.needsHttps),
    isApple && el('p.note', t.install.appleNote),
    isApple && button(t.settings.exportBackup, saveBackup, DOWNLOAD),
  ]);
}

let hasAsked = false;

/** Once there is something to lose: asks the browser to keep it, and warns where Safari will not. */
export function protectData(signal: AbortSignal): void {
  if (hasAsked) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => undefined);
  if (!isAppleBrowser() || isInstalled() || safariWarned.get()) return;
  safariWarned.set(true);
  showOffer(t.install.safariWarning, t.install.keep, () => showInstallSteps(signal), signal);
}
