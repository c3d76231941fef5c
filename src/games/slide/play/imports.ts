import { accept } from '../../../core/outcome.ts';
import { childController } from '../../../core/signal.ts';
import { withTexts } from '../../../platform/texts.ts';
import type { Launcher } from '../../../ui/game/deal.ts';
import type { Claim } from '../../../ui/game/game.ts';
import { filePicker } from '../../../ui/input/file-picker.ts';
import { watchPasteAndDrop } from '../../../ui/input/paste-and-drop.ts';
import type { Setup } from '../rules/setup.ts';

const loadReader = () => withTexts(import('./open-brought.ts'));

/** A system gives no type to a kind of photo that it does not know. */
const isPhoto = (brought: File | string): brought is File =>
  typeof brought !== 'string' &&
  (brought.type.startsWith('image/') || /\.(hei[cf]|avif|webp|jpe?g|png)$/i.test(brought.name));

export const claim = async (brought: File | string, signal: AbortSignal): Promise<Claim> =>
  isPhoto(brought) ? accept({}) : (await loadReader()).claimText(brought, signal);

/** Takes a photo or a position that is picked, pasted or dropped anywhere on the screen. */
export function attachImports(launcher: Launcher<Setup>): JQuery {
  let cropping: AbortController | undefined;
  const file = (picked: File): void => {
    cropping?.abort();
    cropping = childController(launcher.signal);
    const { signal } = cropping;
    void withTexts(import('./sheets.ts')).then(({ importPhoto }) => importPhoto(picked, signal));
  };
  watchPasteAndDrop(launcher.signal, async (brought) =>
    isPhoto(brought) ? file(brought) : (await loadReader()).openText(brought, launcher),
  );
  return filePicker('photo', file, 'image/*');
}
