import { skinSetting } from '../settings.ts';

/** Keeps a board in the chosen look. Its styles load only now, so the board is unseen until they have, or have failed to. */
export function wearSkin(board: JQuery, signal: AbortSignal): void {
  const wear = (): void => {
    const skin = skinSetting.get();
    const show = (): void => void board.css('opacity', '');
    board.attr('data-skin', skin);
    if (!skin) return;
    board.css('opacity', 0);
    import('./skin-picture.ts').then(show, show);
  };
  wear();
  skinSetting.watch(wear, signal);
}
