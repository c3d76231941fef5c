import { finishJob } from '../../../src/core/job.ts';
import { Random } from '../../../src/core/random.ts';
import { COVERED, DIG, FLAG, MARK, moveOf, rules } from '../../../src/games/mines/rules/rules.ts';
import { givenSetup } from '../../../src/games/mines/rules/setup.ts';
import { dealClassic } from '../../../src/games/mines/solver/dealing/classic.ts';
import { dealNoGuess } from '../../../src/games/mines/solver/dealing/deal.ts';
import { LayoutCounter } from '../../../src/games/mines/solver/deduction/layout-counter.ts';
import { jobs } from '../../../src/games/mines/solver/jobs.ts';
import { sightOf } from '../../../src/games/mines/solver/sight.ts';

const counter = new LayoutCounter();
export const START = 40;

export const trickyBoard = (seed: number) =>
  dealNoGuess(counter, { width: 9, height: 9, mineCount: 22, start: START, seed, logic: 'tricky' }).value.board;

const classicBoard = (seed: number) => dealClassic({ width: 7, height: 7, mineCount: 12 }, START, new Random(seed));

export const hintAt = (state, cell = 0) => finishJob(jobs.hint({ ...sightOf(state), cell }));

/**
 * Digs each hinted cell, and returns every hint with its state. With `random` it also plants right and wrong flags. Where
 * the hint is a guess that would lose, it digs a safe cell instead.
 */
export function followHints(board, start = START, random?: Random) {
  const met = [];
  let state = rules.apply(rules.start(givenSetup(board)), moveOf(DIG, start));
  for (let near = start; rules.status(state) === 'playing'; ) {
    const stray = random?.below(state.cells.length);
    if (state.cells[stray] === COVERED) state = rules.apply(state, moveOf(MARK, stray));
    const hint = hintAt(state, near);
    met.push({ ...hint, state });
    const isDoomed = hint.action === 'guess' && board.mines[hint.cell];
    near = isDoomed ? state.cells.findIndex((look, cell) => look <= FLAG && !board.mines[cell]) : hint.cell;
    if (state.cells[near] === FLAG) state = rules.apply(state, moveOf(MARK, near));
    state = rules.apply(state, moveOf(DIG, near));
  }
  return { met, status: rules.status(state) };
}

/** The hints that have a reasoning, on so many tricky boards and thrice as many classic ones. */
export function reasoningsMet(games: number) {
  const boards = Array.from({ length: 4 * games }, (_, seed) => (seed < games ? trickyBoard : classicBoard)(seed));
  return boards
    .flatMap((board, seed) => followHints(board, START, seed % 2 ? new Random(seed) : undefined).met)
    .filter(({ reasoning }) => reasoning);
}
