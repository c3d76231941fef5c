import { isOver } from '../../core/rules.ts';
import { barButton, iconButton } from '../../ui/controls.ts';
import { fill } from '../../ui/dom.ts';
import { HINT, icon, LEVELS, PAUSE, PLAY, PLUS, UNDO } from '../../ui/icons.ts';
import { letterOf, listenToKeys } from '../../ui/keys.ts';
import type { GameScreen } from './screen.ts';
import type { Table } from './table.ts';
import { gameTexts as t } from './texts/index.ts';

/** The buttons and keys that every game shares. */
export function bindControls(screen: GameScreen, table: Table): void {
  const { frame, game } = screen;
  const { view } = table;
  const inPlay = (action: () => void) => (): void => {
    table.resume();
    if (table.phase === 'ready' || table.phase === 'playing') action();
  };
  const takeBack = inPlay(() => table.undo());
  const advise = inPlay(() => view.hint?.());

  const actions = {
    pause: iconButton(t.game.pause, () => (table.isHidden ? table.resume() : table.pause()), PAUSE),
    undo: game.undo === 'always' ? barButton(t.game.undo, takeBack, UNDO) : undefined,
    hint: view.hint && barButton(t.game.hint, advise, HINT),
    new: barButton(t.game.newShort, () => screen.playAgain(), PLUS),
  };
  for (const [name, key] of Object.entries(actions)) key?.attr('data-action', name);
  const { pause, undo, hint } = actions;
  const level = barButton(t.game.level, () => screen.chooseLevel(), LEVELS);
  frame.tools.prepend(pause);
  fill(frame.bar, ...(view.barButtons ?? []), undo, hint, level, actions.new);

  let shown = '';
  table.changed.listen(() => {
    const { phase, canUndo, isHidden } = table;
    if (shown === phase + canUndo + isHidden) return;
    shown = phase + canUndo + isHidden;
    const label = isHidden ? t.game.resume : t.game.pause;
    if (pause.attr('title') !== label)
      fill(pause, icon(isHidden ? PLAY : PAUSE)).attr({ 'aria-label': label, title: label });
    for (const key of [pause, hint]) key?.prop('disabled', isOver(phase));
    undo?.prop('disabled', !canUndo || isOver(phase));
  }, table.signal);

  const shortcuts = new Map(Object.entries({ p: 'pause', Escape: 'pause', u: 'undo', h: 'hint', n: 'new' }));
  listenToKeys(table.signal, (event) => {
    const isResuming = table.isHidden && (event.key === ' ' || event.key === 'Enter');
    const action = isResuming ? 'pause' : shortcuts.get(letterOf(event) ?? event.key);
    // Looked up now, as the result sheet has controls of its own.
    const key = action && frame.root.find(`[data-action=${action}]:enabled`)[0];
    if (!key || (event.repeat && action !== 'undo')) return;
    event.preventDefault();
    key.click();
  });
}
