import { describe, expect, it } from 'vitest';
import { boardOfRows } from '../../../../../src/games/mines/rules/geometry.ts';
import { dealNoGuess } from '../../../../../src/games/mines/solver/dealing/deal.ts';
import { LayoutCounter } from '../../../../../src/games/mines/solver/deduction/layout-counter.ts';
import { hintFor } from '../../../../../src/games/mines/solver/hints/hint.ts';
import { judgeDig } from '../../../../../src/games/mines/solver/hints/verdict.ts';
import type { ProofStep } from '../../../../../src/games/mines/solver/proofs/proof-step.ts';
import { readJsonLines, sharedData } from '../../../../shared-data.ts';
import { allLayouts, Game, given, positionOf, type Rule, satisfiable } from '../reference.ts';
import { scattered, smallGame } from '../samples.ts';

const counter = new LayoutCounter();

const kindsSeen = new Set<string>();

function demand(holds: boolean, what: string, step: ProofStep) {
  if (!holds) throw new Error(`${what}: ${JSON.stringify(step)}`);
}

/** Rebuilds the step's premises from the board, and shows that they are enough and that each number is needed. */
function checkStep(game: Game, step: ProofStep) {
  const { mines, safe } = step.leansOn;
  const undecided = (cell: number) => game.cells[cell] < 0 && !mines.includes(cell) && !safe.includes(cell);
  const rules = step.clues.map(({ cell }) => ({
    cells: game.around(cell).filter(undecided),
    mines: game.cells[cell] - game.around(cell).filter((other) => mines.includes(other)).length,
  }));
  const stated = step.clues.map((clue) => ({ cells: clue.undecided, mines: clue.needs }));
  demand(JSON.stringify(stated) === JSON.stringify(rules), 'Wrong facts', step);
  const total =
    step.kind === 'count' ? [{ cells: game.covered.filter(undecided), mines: game.mineCount - mines.length }] : [];
  const proves = (premises: Rule[], cell: number) =>
    !satisfiable(given([...premises, ...total], cell, step.mines.includes(cell) ? 0 : 1));
  const decided = [...step.safe, ...step.mines];
  demand(step[step.is === 'safe' ? 'safe' : 'mines'].includes(step.cell), 'Wrong cell', step);
  demand(
    decided.every((cell) => proves(rules, cell)),
    'Not proven',
    step,
  );
  demand(
    rules.every((_, spare) => !decided.every((cell) => proves(rules.toSpliced(spare, 1), cell))),
    'A spare number',
    step,
  );
  if (step.kind === 'two')
    demand(step.shared.filter((cell) => game.mines[cell]).length === step.sharedMines, 'Wrong share', step);
  if (step.kind === 'count') demand(step.minesLeft === total[0].mines, 'Wrong count', step);
  kindsSeen.add(step.kind);
}

function checkProof(game: Game, proof: ProofStep[], flags: Iterable<number>) {
  const known = new Set([...flags].filter((cell) => game.mines[cell]));
  for (const step of proof) {
    checkStep(game, step);
    demand(
      [...step.leansOn.mines, ...step.leansOn.safe].every((cell) => known.has(cell)),
      'Leans on nothing',
      step,
    );
    for (const cell of [...step.mines, ...step.safe]) known.add(cell);
  }
}

function followHints(game: Game, flags = new Set<number>()) {
  for (let near = 0; !game.won; ) {
    const hint = hintFor(counter, game, [...flags], near);
    if (!hint || hint.action === 'guess') throw new Error(`No step in\n${game.view.join('\n')}`);
    near = hint.cell;
    checkProof(game, hint.action === 'unflag' ? hint.proof : [hint.step], flags);
    demand(flags.has(near) === (hint.action === 'unflag'), 'Wrong action', hint.step);
    demand(game.mines[near] === Number(hint.action === 'flag'), 'Wrong action', hint.step);
    if (hint.action === 'dig') game.dig(near);
    else if (!flags.delete(near)) flags.add(near);
  }
  expect(hintFor(counter, game, [...flags])).toBeUndefined();
}

describe('hints', () => {
  const boards = sharedData('no-guess-boards.jsonl');
  it.skipIf(!boards)("win each of Tatham's boards, with every explanation proven", () => {
    for (const { rows, start } of readJsonLines(boards as string)) {
      followHints(new Game(boardOfRows(rows)).dig(start[1] * rows[0].length + start[0]));
    }
  });

  it('win dealt boards whatever flags were strewn on them, by every kind of step', () => {
    kindsSeen.clear();
    for (let seed = 0; seed < 40; seed++) {
      const deal = dealNoGuess(counter, { width: 10, height: 9, mineCount: 22, start: seed, seed, logic: 'tricky' });
      if (!deal.ok) throw new Error(deal.problem.kind);
      const game = new Game(deal.value.board).dig(seed);
      followHints(game, new Set(game.covered.filter((cell) => seed % 2 && cell % 5 === 0)));
    }
    expect(kindsSeen).toEqual(new Set(['one', 'two', 'wall', 'chain', 'count']));
  });

  it('name first the mine that a safe cell depends on, keep near, and point out a wrong flag', () => {
    const position = positionOf(['??1?1??', '??111??'], 2);
    expect(hintFor(counter, position)).toMatchObject({
      action: 'flag',
      cell: 3,
      step: { kind: 'one', clues: [{ cell: 10 }] },
    });
    expect(hintFor(counter, position, [3])).toMatchObject({
      action: 'dig',
      cell: 1,
      step: { leansOn: { mines: [3] } },
    });
    expect(hintFor(counter, position, [3], 13)).toMatchObject({ action: 'dig', cell: 12 });
    expect(hintFor(counter, position, [5])).toMatchObject({
      action: 'unflag',
      cell: 5,
      proof: [{ cell: 3 }, { cell: 5 }],
    });
  });

  it('give the odds where there is only a guess', () => {
    expect(hintFor(counter, positionOf(['01?', '01?'], 1), [2])).toMatchObject({
      action: 'guess',
      odds: 0.5,
      estimated: false,
    });
  });

  it('stay sound past the work budget', () => {
    const game = scattered(100, 100, 3000, 0.35, 2);
    const hint = hintFor(counter, game);
    expect(hint?.action).toMatch(/dig|flag/);
    if (hint && hint.action !== 'guess') checkProof(game, hint.proof, []);
  });
});

describe('verdicts', () => {
  it('agree with brute force, and prove what they say', () => {
    const seen = new Set<string>();
    for (let seed = 0; seed < 400; seed++) {
      const game = smallGame(seed);
      const layouts = allLayouts(game);
      const oddsAt = (cell: number) => layouts.filter((layout) => layout.includes(cell)).length / layouts.length;
      const lowest = Math.min(...game.covered.map(oddsAt));
      for (const cell of game.covered) {
        const verdict = judgeDig(counter, game, cell);
        const certain = ({ 0: 'proven-safe', 1: 'provable-mine' } as Record<number, string>)[oddsAt(cell)];
        expect(verdict.kind).toBe(certain ?? (lowest === 0 ? 'needless-guess' : 'forced-guess'));
        seen.add(verdict.kind);
        if ('odds' in verdict) expect(verdict.odds).toBeCloseTo(oddsAt(cell), 11);
        if (verdict.kind === 'forced-guess') expect(verdict.lowestOdds).toBeCloseTo(lowest, 11);
        if (verdict.kind === 'provable-mine') {
          expect(verdict.why?.at(-1)).toMatchObject({ cell, is: 'mine' });
          checkProof(game, verdict.why ?? [], []);
        }
        if ('safeMove' in verdict) {
          expect(verdict.safeMove?.at(-1)?.is).toBe(lowest === 0 ? 'safe' : undefined);
          checkProof(game, verdict.safeMove ?? [], []);
        }
      }
    }
    expect(seen.size).toBe(4);
  });
});
