import { passedOn } from '../../ui/input/paste-and-drop.ts';

let waiting: { game: string; brought: File | string } | undefined;

export function passOnWhenOpen(game: string, brought: File | string): void {
  waiting = { game, brought };
}

/** Called once the saved game is on screen, so that what was brought asks before it replaces that. */
export function passOnWaiting(game: string): void {
  const arrived = waiting;
  waiting = undefined;
  if (arrived?.game === game) passedOn.emit(arrived.brought);
}
