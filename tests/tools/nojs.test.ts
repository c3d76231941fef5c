// @vitest-environment jsdom
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { rowsOf } from '../../src/games/mines/rules/geometry.ts';
import { DIG, moveOf, OPEN, rules } from '../../src/games/mines/rules/rules.ts';
import { givenSetup } from '../../src/games/mines/rules/setup.ts';
import { dealClassic } from '../../src/games/mines/solver/dealing/classic.ts';
import { LayoutCounter } from '../../src/games/mines/solver/deduction/layout-counter.ts';
import { oddsOf } from '../../src/games/mines/solver/deduction/odds.ts';
import { sightOf } from '../../src/games/mines/solver/sight.ts';
import { allPuzzles, LEVELS } from '../../tools/nojs/boards.ts';
import { fileOf, LOOKS, pageOf } from '../../tools/nojs/page.ts';

const counter = new LayoutCounter();

const puzzles = allPuzzles();
const parse = (puzzle) => new DOMParser().parseFromString(pageOf(puzzle, 'nojs.css'), 'text/html');

function expectAgreement(puzzle) {
  const cells = [...parse(puzzle).querySelectorAll('td')];
  const start = rules.start(givenSetup(puzzle.board));
  const flooded = new Set<number>();
  cells.forEach((element, cell) => {
    const dig = element.querySelector('[type=radio]').className;
    const after = rules.apply(start, moveOf(DIG, cell));
    const byPage = cells.flatMap((other, index) =>
      index === cell || other.classList.contains(dig.replace('r', 'in')) ? index : [],
    );
    const byRules = cells.flatMap((_, index) => (after.cells[index] === OPEN ? index : []));
    expect(byPage).toEqual(byRules);
    expect(dig === 'mine').toBe(rules.status(after) === 'lost');
    expect(element.textContent).toBe(dig === 'mine' ? '' : String(start.numbers[cell] || ''));
    if (dig !== 'mine' && start.numbers[cell] === 0) for (const index of byRules) flooded.add(index);
  });
  const isLone = cells.map((element) => element.querySelector('.lone') !== null);
  expect(isLone).toEqual(cells.map((_, cell) => !puzzle.board.mines[cell] && !flooded.has(cell)));
}

test('every cell of every page opens and shows what the app’s rules do', () => {
  puzzles.forEach(expectAgreement);
});

test('and so does every cell of any other board', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 3, max: 9 }),
      fc.integer({ min: 3, max: 9 }),
      fc.integer({ min: 1, max: 8 }),
      fc.nat(),
      (width, height, mineCount, seed) => {
        const board = dealClassic({ width, height, mineCount }, 0, new Random(seed));
        expectAgreement({ level: LEVELS[0], number: 1, start: 0, board });
      },
    ),
    { numRuns: 40 },
  );
});

test('there are a dozen different boards of each size, which logic clears from the marked cell', () => {
  expect(puzzles.map(({ board }) => board.width)).toEqual([...Array(12).fill(5), ...Array(12).fill(9)]);
  expect(new Set(puzzles.map(({ board }) => rowsOf(board).join())).size).toBe(24);
  for (const { board, start } of puzzles) {
    let state = rules.apply(rules.start(givenSetup(board)), moveOf(DIG, start));
    while (rules.status(state) === 'playing') {
      const safe = oddsOf(counter, sightOf(state).position).odds.findIndex(
        (odds, cell) => odds === 0 && state.cells[cell] !== OPEN,
      );
      expect(safe).toBeGreaterThanOrEqual(0);
      state = rules.apply(state, moveOf(DIG, safe));
    }
    expect(rules.status(state)).toBe('won');
  }
});

test('no page has a script or an event attribute', () => {
  for (const puzzle of puzzles) expect(pageOf(puzzle, 'nojs.css')).not.toMatch(/<script|\son\w+=|javascript:/i);
});

test('every link between the pages has a form for each look, which leads to a page in that look', () => {
  for (const look of LOOKS) {
    const files = puzzles.map(({ level, number }) => fileOf(level, number, look));
    for (const puzzle of puzzles) {
      const page = parse(puzzle);
      const links = [...page.querySelectorAll(`a[data-look=${look}]`)].map((link) => link.getAttribute('href'));
      expect(links.filter((link) => files.includes(link))).toHaveLength(2);
      expect(page.querySelectorAll('a:not([data-look], [href="../index.html"])')).toHaveLength(0);
    }
  }
});
