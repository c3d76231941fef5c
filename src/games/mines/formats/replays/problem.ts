import type { BoardProblem } from '../board-file.ts';

export const REPLAY_FORMATS = ['AVF', 'RMV', 'EVF', 'RAWVF'] as const;
export type ReplayFormat = (typeof REPLAY_FORMATS)[number];

export type ReplayProblem =
  | { kind: 'replay-cut-off'; format: ReplayFormat }
  | { kind: 'replay-damaged'; format: ReplayFormat }
  | { kind: 'newer-replay'; format: ReplayFormat; version: number }
  /** `mode` is the file's own name or number for it. */
  | { kind: 'lacked-mode'; format: ReplayFormat; mode: string }
  | { kind: 'too-many-clicks'; most: number }
  /** By no program's rules do the clicks win the game, though the file says that they do. */
  | { kind: 'untrue-win' };

/** Thrown from deep inside a reader, and caught by `readAnyFile` alone. */
export class Refusal extends Error {
  constructor(readonly problem: ReplayProblem | BoardProblem) {
    super(problem.kind);
  }
}
