import { isAppleBrowser } from '../platform/install.ts';
import { button } from '../ui/controls.ts';
import { el } from '../ui/dom.ts';
import { DOWNLOAD } from '../ui/icons.ts';
import { openSheet } from '../ui/sheet.ts';
import { saveBackup } from './backup/export.ts';
import './page.css';
import { t } from './texts/index.ts';

export function showInstallSteps(signal: AbortSignal): void {
  const isApple = isAppleBrowser();
  openSheet({ title: t.install.title, signal }, () => [
    el('ol.steps', ...(isApple ? t.install.apple : t.install.other).map((step) => el('li', step))),
    !isSecureContext && el('p.note', t.install.needsHttps),
    isApple && el('p.note', t.install.appleNote),
    isApple && button(t.settings.exportBackup, saveBackup, DOWNLOAD),
  ]);
}
