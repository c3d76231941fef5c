import { boardOfRows } from '../../../src/games/mines/rules/geometry.ts';
import { moveOf, rules, type State } from '../../../src/games/mines/rules/rules.ts';
import { givenSetup } from '../../../src/games/mines/rules/setup.ts';

export const setupOf = (rows: string) => givenSetup(boardOfRows(rows.split(',')));

/** The state after moves written as `[action, x, y]`, all of which must be legal. */
export function played(rows: string, ...moves: number[][]): State {
  const setup = setupOf(rows);
  return moves.reduce((state, [action, x, y]) => {
    const next = rules.apply(state, moveOf(action, y * setup.width + x));
    if (!next) throw new Error(`Refused: ${[action, x, y]}`);
    return next;
  }, rules.start(setup));
}
