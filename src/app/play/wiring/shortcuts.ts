import { isOver } from '../../../core/rules.ts';
import type { Runner } from '../../../core/runner.ts';
import { letterKeysSetting, letterOf, listenToKeys } from '../../../ui/input/keys.ts';
import type { RunEnding } from '../ending/ending.ts';
import type { PlayCommands } from './commands.ts';
import type { NextRun } from './run-on-screen.ts';

export const isNewGameKey = (event: KeyboardEvent): boolean =>
  event.key === 'F2' || (letterOf(event) === 'n' && letterKeysSetting.get() && !event.ctrlKey && !event.metaKey);

/** A start screen has no run, so only the key for a new game applies. */
export function bindStartShortcut(signal: AbortSignal, next: NextRun): void {
  listenToKeys(signal, (event) => {
    if (!isNewGameKey(event) || event.repeat) return;
    event.preventDefault();
    next.playAgain();
  });
}

/** The keys that every game shares. */
export function bindShortcuts(runner: Runner, commands: PlayCommands, next: NextRun, ending: RunEnding): void {
  function commandFor(key: string): (() => void) | undefined {
    if (isOver(runner.phase)) return key === 'u' && ending.offersUndo ? () => next.undoLoss() : undefined;
    if (key === 'p' || key === 'Escape') return commands.togglePause;
    if (key === ' ' || key === 'Enter') return runner.phase === 'paused' ? commands.togglePause : undefined;
    if (key === 'u') return runner.canUndo ? commands.undo : undefined;
    return key === 'h' ? commands.hint : undefined;
  }

  listenToKeys(runner.signal, (event) => {
    const key = letterOf(event) ?? event.key;
    const command = isNewGameKey(event) ? () => next.playAgain() : commandFor(key);
    if (!command || (event.repeat && key !== 'u')) return;
    event.preventDefault();
    command();
  });
}
