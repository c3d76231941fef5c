import { barButton, iconButton, pressable } from '../../../../ui/controls/buttons.ts';
import { CHECK, HINT, PLAY, SEND } from '../../../../ui/controls/icons.ts';
import type { Frame } from '../../../../ui/game/workbench.ts';
import { t as app } from '../../../../ui/locales/index.ts';
import type { Palette } from '../../../../ui/painting/palette.ts';
import { undoKey } from '../../../../ui/painting/undo-key.ts';
import type { View } from '../../formats/view.ts';
import { BRUSH, PICTURE } from '../../view/analysis/icons.ts';
import { t } from '../../view/analysis/locales/index.ts';
import { showSize } from '../painting/size-key.ts';

type Command = 'size' | 'undo' | 'share' | 'screenshot' | 'paint' | 'done' | 'lead' | 'playOn';

/** The keys above and below the analysis board. */
export class Bars {
  private readonly keys: Record<Command, JQuery>;
  private readonly looking: JQuery[];

  constructor(
    private readonly frame: Frame,
    private readonly palette: Palette,
    signal: AbortSignal,
    on: Record<Command, () => void>,
  ) {
    this.keys = {
      size: pressable('button.key.painting-size', on.size).attr({ 'data-item': 'size', title: t.size.title }),
      undo: undoKey(on.undo, frame.boardArea, signal),
      share: iconButton(t.share.title, on.share, SEND).attr('data-action', 'share'),
      screenshot: barButton(t.keys.screenshot, on.screenshot, PICTURE).attr('data-item', 'screenshot'),
      paint: barButton(t.keys.paint, on.paint, BRUSH).attr('data-item', 'paint'),
      lead: barButton(t.keys.lead, on.lead, HINT).attr('data-action', 'hint'),
      playOn: barButton(t.keys.playOn, on.playOn, PLAY).attr({
        'data-item': 'play-on',
        'aria-label': app.replay.playOn,
      }),
      done: barButton(t.done, on.done, CHECK).attr('data-item', 'done'),
    };
    const { size, undo, share, screenshot, paint, lead, playOn, done } = this.keys;
    this.looking = [screenshot, paint, lead, playOn];
    frame.tools.before(size).append(undo, share);
    frame.bar.append(this.looking);
    palette.element.append(done);
  }

  /** The brushes take the place of the other keys. */
  showBrushes(isPainting: boolean): void {
    const { bar } = this.frame;
    const hadFocus = bar[0].contains(document.activeElement);
    bar.children().detach();
    bar.append(isPainting ? this.palette.element : this.looking);
    if (hadFocus) (isPainting ? bar.find('[aria-pressed=true]') : this.keys.paint).trigger('focus');
  }

  showSize(view: View): void {
    showSize(this.keys.size, view, view.mineCount, t.size.noCount);
  }

  enable(command: Command, isOn: boolean): void {
    this.keys[command].prop('disabled', !isOn);
  }

  /** On an empty board the screenshot is the way to begin. */
  leadWithScreenshot(isEmpty: boolean): void {
    this.keys.screenshot.toggleClass('primary', isEmpty);
  }
}
