import type { Runner } from '../../../core/runner.ts';
import { withoutBacktracking } from '../rules/geometry.ts';
import { pathOf, type State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';

/** The shortest known solution of a won board: the player's own, until the solver finds better. */
export class BestSolution {
  private found?: string;

  constructor(private readonly runner: Runner<Setup, State>) {}

  get moves(): string {
    return this.found ?? withoutBacktracking(pathOf(this.runner.state));
  }

  offer(moves: string): void {
    if (moves.length < this.moves.length) this.found = moves;
  }
}
