import { withTexts } from '../../../platform/texts.ts';
import type { Launcher } from '../../../ui/game/deal.ts';
import { openModals } from '../../../ui/sheets/modals.ts';
import type { Setup } from '../rules/setup.ts';

/** A second tap while a sheet's code loads opens no second sheet. */
async function openOnce<Code>(loading: Promise<Code>, open: (code: Code) => void): Promise<void> {
  const code = await withTexts(loading);
  if (openModals().length === 0) open(code);
}

export const choosePicture = (signal: AbortSignal): void =>
  void openOnce(import('./sheets.ts'), ({ openGallery }) => openGallery(signal));

export const chooseSize = (launcher: Launcher<Setup>): void =>
  void openOnce(import('./sheets.ts'), ({ openLevelMenu }) => openLevelMenu(launcher));
