import { Emitter } from '../core/signal.ts';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

let installPrompt: InstallPrompt | undefined;
let isJustInstalled = false;

export const installed = new Emitter();

export function watchInstallPrompt(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    installPrompt = event as InstallPrompt;
  });
  addEventListener('appinstalled', () => {
    isJustInstalled = true;
    installed.emit();
  });
}

export const isInstalled = (): boolean =>
  isJustInstalled ||
  matchMedia('(display-mode: standalone)').matches ||
  ('standalone' in navigator && !!navigator.standalone);

/** Safari, and every browser on an iPhone or iPad. */
export const isAppleBrowser = (): boolean =>
  /AppleWebKit/.test(navigator.userAgent) && !/Chrome\/|Android/.test(navigator.userAgent);

/** An iPhone or iPad. An iPad calls itself a Mac, but no Mac has a touch screen. */
export const isAppleMobile = (): boolean =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

export const isSafariOnMac = (): boolean =>
  isAppleBrowser() && /Macintosh/.test(navigator.userAgent) && !isAppleMobile();

/** False where the browser has no prompt of its own to show. */
export function promptToInstall(): boolean {
  const prompt = installPrompt;
  installPrompt = undefined;
  void prompt?.prompt();
  return prompt !== undefined;
}
