import type { Stars } from '../../core/stars.ts';
import type { Stop } from './stops.ts';

/** These many stages beyond the furthest win are open, so that no single stage walls a player in. */
const OPEN_AHEAD = 3;

export interface Progress {
  /** The stages up to this number are open. */
  openTo: number;
  /** The one after the furthest win, or else the first that is still to be won. */
  next?: Stop;
}

export function progressOf(stops: readonly Stop[], stars: Stars): Progress {
  const isWon = ({ stage }: Stop): boolean => stars.has(stage.id);
  const furthest = stops.findLast(isWon)?.number ?? 0;
  return { openTo: furthest + OPEN_AHEAD, next: stops[furthest] ?? stops.find((stop) => !isWon(stop)) };
}
