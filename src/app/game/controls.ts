import { isOver } from '../../core/rules.ts';
import { barButton, iconButton } from '../../ui/controls.ts';
import { fill, listenToKeys } from '../../ui/dom.ts';
import { HINT, icon, LEVELS, PAUSE, PLAY, PLUS, UNDO } from '../../ui/icons.ts';
import { t } from '../texts/index.ts';
import type { GameScreen } from './screen.ts';
import type { Table } from './table.ts';

/** The buttons and keys that every game shares. */
export function bindControls(screen: GameScreen, table: Table): void {
  const { frame, game } = screen;
  const { view } = table;
  const resumed = (action: () => void) => (): void => {
    table.resume();
    if (table.phase === 'ready' || table.phase === 'playing') action();
  };
  const named = (action: string, key: JQuery): JQuery => key.attr('data-action', action);

  const pause = named(
    'pause',
    iconButton(t.game.pause, () => table.togglePause(), PAUSE),
  );
  const undo =
    game.undo === 'always'
      ? named(
          'undo',
          barButton(
            t.game.undo,
            resumed(() => table.undo()),
            UNDO,
          ),
        )
      : undefined;
  const hint =
    view.hint &&
    named(
      'hint',
      barButton(
        t.game.hint,
        resumed(() => view.hint?.()),
        HINT,
      ),
    );
  const again = named(
    'new',
    barButton(t.game.newShort, () => screen.playAgain(), PLUS),
  );
  const level = barButton(t.game.level, () => screen.chooseLevel(), LEVELS);
  frame.tools.prepend(pause);
  fill(frame.bar, ...(view.barButtons ?? []), undo, hint, level, again);

  let shown = '';
  table.changed.listen(() => {
    const { phase, canUndo } = table;
    if (shown === phase + canUndo) return;
    shown = phase + canUndo;
    const label = phase === 'paused' ? t.game.resume : t.game.pause;
    fill(pause, icon(phase === 'paused' ? PLAY : PAUSE)).attr({ 'aria-label': label, title: label });
    for (const key of [pause, hint]) key?.prop('disabled', isOver(phase));
    undo?.prop('disabled', !canUndo || isOver(phase));
  }, table.signal);

  const shortcuts = new Map(Object.entries({ p: pause, escape: pause, u: undo, h: hint, n: again }));
  listenToKeys(table.signal, (event) => {
    const isResuming = table.phase === 'paused' && (event.key === ' ' || event.key === 'Enter');
    const key = isResuming ? pause : shortcuts.get(event.key.toLowerCase());
    if (!key || key.prop('disabled') || (event.repeat && key !== undo)) return;
    event.preventDefault();
    key.trigger('click');
  });
}
