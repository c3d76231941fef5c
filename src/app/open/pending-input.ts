import { passedOn } from '../../ui/input/paste-and-drop.ts';

let waiting: { game: string; input: File | string } | undefined;

export function passOnWhenOpen(game: string, input: File | string): void {
  waiting = { game, input };
}

/** Called once the saved game is on screen, so that the input asks before it replaces that. */
export function passOnWaiting(game: string): void {
  const arrived = waiting;
  waiting = undefined;
  if (arrived?.game === game) passedOn.emit(arrived.input);
}
