// The solvers on hexagons and around holes, against the reference, which has its own idea of neighbours.
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { finishJob } from '../../../../src/core/job.ts';
import { writeLog } from '../../../../src/core/log.ts';
import { Random } from '../../../../src/core/random.ts';
import { allCells, bbbvOf, countMines, fieldOfRows, neighbours } from '../../../../src/games/mines/rules/geometry.ts';
import { CHORD, DIG, HOLE, MARK, moveOf, OPEN, rules, unflagMove } from '../../../../src/games/mines/rules/rules.ts';
import { givenSetup, LOGICS, namedFieldOf, packMines, setupSchema } from '../../../../src/games/mines/rules/setup.ts';
import { STEP_KINDS } from '../../../../src/games/mines/rules/step-kinds.ts';
import { dealClassic } from '../../../../src/games/mines/solver/dealing/classic.ts';
import { dealNoGuess } from '../../../../src/games/mines/solver/dealing/deal.ts';
import { LayoutCounter } from '../../../../src/games/mines/solver/deduction/layout-counter.ts';
import { oddsOf } from '../../../../src/games/mines/solver/deduction/odds.ts';
import { nextDigs } from '../../../../src/games/mines/solver/guessing/next-digs.ts';
import { judgeDig } from '../../../../src/games/mines/solver/hints/verdict.ts';
import { jobs } from '../../../../src/games/mines/solver/jobs.ts';
import { sightOf } from '../../../../src/games/mines/solver/sight.ts';
import { anyBoard, FIELDS } from '../fields.ts';
import { followHints } from '../hinted-games.ts';
import { checkName, checkWalk } from './checker.ts';
import { checkDrill } from './drills/check-drill.ts';
import { allLayouts, around, clears, Game, isGap } from './reference.ts';

const counter = new LayoutCounter();
const safeCells = (game: Game) => game.covered.filter((cell) => !game.mines[cell]);

/** The digs that it takes, openings first. */
function countDigs(board) {
  const game = new Game(board);
  const isBlank = (cell: number) => game.around(cell).every((other) => !game.mines[other]);
  const cells = safeCells(game);
  return [...cells.filter(isBlank), ...cells].filter((cell) => game.cells[cell] < 0 && game.dig(cell)).length;
}

function checkOdds(game: Game) {
  const layouts = allLayouts(game);
  const exact = game.cells.map((_, cell) => layouts.filter((layout) => layout.includes(cell)).length / layouts.length);
  oddsOf(counter, game).odds.forEach((found, cell) => {
    if (exact[cell] % 1 === 0 ? found !== exact[cell] : Math.abs(found - exact[cell]) > 1e-11)
      expect.fail(`${found} for ${exact[cell]} at ${cell} of ${game.grid} ${game.view}`);
  });
  return exact;
}

test('on any small field, odds, next digs and verdicts agree with brute force', () => {
  const random = new Random(1);
  for (let round = 0; round < 400; round++) {
    const game = new Game(anyBoard(random, 6, 20));
    for (const cell of safeCells(game).slice(1)) if (random.below(3) === 0) game.reveal(cell);
    const exact = checkOdds(game);
    const safe = game.covered.filter((cell) => exact[cell] === 0);
    const digs = nextDigs(counter, game);
    expect(digs.length > 0 && digs.every((cell) => (safe.length > 0 ? safe : game.covered).includes(cell))).toBe(true);
    const mine = game.mines.indexOf(1);
    const verdict = judgeDig(counter, game, mine);
    expect(verdict.kind).toBe(
      exact[mine] === 1 ? 'provable-mine' : safe.length > 0 ? 'needless-guess' : 'forced-guess',
    );
    if (verdict.kind === 'forced-guess')
      expect(verdict.lowestOdds).toBeCloseTo(Math.min(...game.covered.map((cell) => exact[cell])), 9);
  }
});

test('on any field, neighbours, 3BV, floods and chords agree with the reference, and a hole takes no move', () => {
  const random = new Random(2);
  for (let round = 0; round < 100; round++) {
    const board = anyBoard(random, 9);
    const game = new Game(board);
    expect(allCells(board).map((cell) => neighbours(board, cell))).toEqual(
      game.covered.map((cell) => around(board, cell)),
    );
    expect(bbbvOf(board)).toBe(countDigs(board));
    let state = rules.start(v.parse(setupSchema, givenSetup(board)));
    const hole = state.cells.indexOf(HOLE);
    const atHole = hole < 0 ? [] : [moveOf(DIG, hole), moveOf(MARK, hole), moveOf(CHORD, hole), unflagMove(hole)];
    expect(atHole.filter((move) => rules.apply(state, move))).toEqual([]);
    for (const mine of game.covered.filter((cell) => game.mines[cell])) state = rules.apply(state, moveOf(MARK, mine));
    for (const cell of random.shuffle(safeCells(game))) {
      const isChord = game.cells[cell] >= 0;
      for (const dug of isChord ? game.around(cell) : [cell]) if (!game.mines[dug]) game.dig(dug);
      state = rules.apply(state, moveOf(isChord ? CHORD : DIG, cell)) ?? state;
      expect([sightOf(state).position.cells.join(), rules.status(state) === 'won']).toEqual([
        game.cells.join(),
        game.won,
      ]);
    }
  }
});

test('a field in two pieces is refused, and so is a start in a hole', () => {
  const request = { ...fieldOfRows(['.....-.....', '.....-.....', '.....-.....']), mineCount: 8, seed: 1 };
  expect(dealNoGuess(counter, { ...request, start: 5 })).toMatchObject({ problem: { kind: 'bad-start' } });
  const deal = dealNoGuess(counter, request);
  expect(deal.ok).toBe(false);
});

describe.each(FIELDS)('%s', (_, field) => {
  const cells = allCells(field);

  test('is in one piece, at a usual density', () => {
    expect(new Game({ ...field, mines: Array(field.width * field.height).fill(0) }).dig(cells[0]).won).toBe(true);
    expect(field.mineCount / cells.length).toBeGreaterThan(0.14);
    expect(field.mineCount / cells.length).toBeLessThan(0.23);
  });

  test.each(LOGICS)('is dealt with %s logic, and the reference clears it at just its grade', (logic) => {
    for (const [seed, first] of [undefined, cells[0], cells.at(-1)].slice(0, logic === 'tricky' ? 1 : 3).entries()) {
      const { board, start, grade } = dealNoGuess(counter, { ...field, start: first, seed, logic }).value;
      const setup = { ...namedFieldOf(field), mineCount: field.mineCount, dealing: logic, mines: packMines(board) };
      expect(v.is(setupSchema, { ...setup, start, grade })).toBe(true);
      expect({ easy: ['one'], any: STEP_KINDS, tricky: ['chain', 'count'] }[logic]).toContain(grade);
      const depth = STEP_KINDS.indexOf(grade) + 1;
      const game = new Game(board).dig(start);
      expect([game.cells[start], depth > 1 && clears(game, depth - 1), clears(game, depth)]).toEqual([0, false, true]);
    }
  });

  test('has classic boards with a true 3BV, and exact odds at their end', () => {
    const random = new Random(3);
    for (let round = 0; round < 4; round++) {
      const start = cells[random.below(cells.length)];
      const board = dealClassic(field, start, random);
      const game = new Game(board).dig(start);
      expect([countMines(board), game.cells[start], bbbvOf(board)]).toEqual([field.mineCount, 0, countDigs(board)]);
      expect(board.mines.some((mine, place) => mine && isGap(board, place))).toBe(false);
      // Brute force can place only a few mines.
      const few = new Game(dealClassic({ ...field, mineCount: 3 }, start, random));
      const near = few.covered.filter((cell) => few.mines[cell]).flatMap((mine) => few.around(mine));
      for (const cell of safeCells(few)) if (!near.includes(cell) || random.below(5) === 0) few.reveal(cell);
      checkOdds(few);
    }
  });
});

describe('games on every field', () => {
  const games = FIELDS.flatMap(([, field]) =>
    (['any', 'tricky'] as const).map((logic) => {
      const { board, start } = dealNoGuess(counter, { ...field, seed: 1, logic }).value;
      return { board, start, ...followHints(board, start) };
    }),
  );

  test('are won by hints, and each line and name of those is true', () => {
    const skills = { hex: new Set(), square: new Set() };
    for (const { board, met, status } of games) {
      expect(status).toBe('won');
      for (const { reasoning, cell, state } of met.filter(
        (hint, index) => hint.reasoning.skill !== 'single' || index % 8 === 0,
      )) {
        const { position } = sightOf(state);
        const proven = checkWalk(position, [], reasoning.walk);
        expect(proven.get(cell)).toBe(0);
        checkName(position, proven, reasoning);
        skills[board.grid ?? 'square'].add(reasoning.skill);
      }
    }
    expect([...skills.hex]).toEqual(expect.arrayContaining(['single', 'pair', 'chain', 'count']));
    expect([...skills.square]).toEqual(expect.arrayContaining(['single', '1-1', '1-2', 'chain']));
  });

  test('give true drills of a fatal dig', () => {
    const made = { hex: 0, square: 0 };
    for (const { board, start, met } of games) {
      const at = Math.max(
        0,
        met.findIndex(({ reasoning }) => reasoning.skill !== 'single'),
      );
      const mine = board.mines.findIndex((isMine, cell) => isMine && met[at].state.cells[cell] !== OPEN);
      const dug = [start, ...met.slice(0, at).map(({ cell }) => cell), mine];
      const log = writeLog(dug.map((cell, index) => ({ at: index, action: moveOf(DIG, cell) })));
      const run = {
        format: 1,
        id: 'run',
        game: 'mines',
        rules: 3,
        setup: givenSetup(board),
        purpose: { kind: 'given' },
        log,
        time: dug.length,
      };
      for (const slip of finishJob(jobs.study(run)).slips) {
        checkDrill(slip);
        made[board.grid ?? 'square']++;
      }
    }
    expect(made.square).toBeGreaterThanOrEqual(9);
    expect(made.hex).toBeGreaterThanOrEqual(9);
  });
});
