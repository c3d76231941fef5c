import type { LineKind } from './progress.ts';

/**
 * - `place` brings one tile home.
 * - `park` puts one of a line's last two into the other's home, `join` brings the other next to it, and `turn` turns
 *   both in. `near` first fetches one from afar, where it cannot simply be parked.
 * - `swapped` and `trapped` take one of the two out of the corner, so that the other can be parked.
 * - `finish` turns the last three tiles home.
 */
export type Aim = 'place' | 'near' | 'park' | 'join' | 'turn' | 'swapped' | 'trapped' | 'finish';

/** Moves with one aim. */
export interface Step {
  aim: Aim;
  line: LineKind;
  /** Whether only two rows are left, which go column by column. */
  isInLastRows?: boolean;
  /** The tiles that it takes somewhere. */
  tiles: number[];
  /** The other of a line's last two, where the step takes only one. */
  partner?: number;
  moves: string;
}

type Sentence = (values: { tile: number; partner: number; line: LineKind; isInLastRows: boolean }) => string;
export type StepMessages = Record<Exclude<Aim, 'finish'>, Sentence> & { finish: string };

export function describeStep(
  { aim, line, tiles, partner, isInLastRows = false }: Step,
  messages: StepMessages,
): string {
  if (aim === 'finish') return messages.finish;
  return messages[aim]({ tile: tiles[0], partner: partner ?? tiles[1], line, isInLastRows });
}
