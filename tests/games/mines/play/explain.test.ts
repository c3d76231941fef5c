// @vitest-environment jsdom
import { expect, onTestFinished, test } from 'vitest';
import { Random } from '../../../../src/core/random.ts';
import { explainHint, explainVerdict, hintedCell, nudge } from '../../../../src/games/mines/play/explain.ts';
import { boardOfRows, neighbours } from '../../../../src/games/mines/rules/geometry.ts';
import { COVERED, DIG, FLAG, MARK, moveOf, OPEN, rules } from '../../../../src/games/mines/rules/rules.ts';
import { givenSetup } from '../../../../src/games/mines/rules/setup.ts';
import { dealNoGuess } from '../../../../src/games/mines/solver/deal.ts';
import { hintFor } from '../../../../src/games/mines/solver/hint.ts';
import { LayoutCounter } from '../../../../src/games/mines/solver/layout-counter.ts';
import { sightOf } from '../../../../src/games/mines/solver/sight.ts';
import { judgeDig } from '../../../../src/games/mines/solver/verdict.ts';
import { formatOdds } from '../../../../src/games/mines/view/odds.ts';
import { LANGUAGES, languageSetting, loadTexts } from '../../../../src/platform/language.ts';
import { readJsonLines, sharedData } from '../../../shared-data.ts';
import { played } from '../boards.ts';
import { given, satisfiable } from '../solver/reference.ts';

const counter = new LayoutCounter();

function hintAt(state, near = 0) {
  const { position, flags } = sightOf(state);
  const hint = hintFor(counter, position, flags, near);
  const cell = hintedCell(hint);
  return { hint, cell, ...explainHint(hint, state.cells[cell] === FLAG) };
}

/** Follows hints to the end. With `random`, it also plants right and wrong flags on the way. */
function follow(board, start, look?, random?: Random) {
  let state = rules.apply(rules.start(givenSetup(board)), moveOf(DIG, start));
  for (let near = start; rules.status(state) === 'playing'; ) {
    const stray = random?.below(state.cells.length);
    if (state.cells[stray] === COVERED) state = rules.apply(state, moveOf(MARK, stray));
    const shown = hintAt(state, near);
    look?.(shown, state);
    near = shown.cell;
    if (state.cells[near] === FLAG) state = rules.apply(state, moveOf(MARK, near));
    state = rules.apply(state, moveOf(DIG, near));
  }
  return rules.status(state);
}

const dense = (seed) =>
  dealNoGuess(counter, { width: 9, height: 9, mineCount: 22, start: 40, seed, logic: 'tricky' }).value.board;

test('what a hint lights is enough to prove its cell safe, and its marked mines are mines', () => {
  let proofs = 0;
  const check = ({ hint, cell, marks, text }, state) => {
    const { board, cells, numbers } = state;
    const having = (...roles) => [...marks.keys()].filter((place) => roles.includes(marks.get(place)));
    const covered = (places) => places.filter((place) => cells[place] !== OPEN);
    const known = having('clue', 'support').map((clue) => ({
      cells: covered(neighbours(board, clue)),
      mines: numbers[clue],
    }));
    for (const mine of having('mine')) {
      expect(board.mines[mine]).toBe(1);
      if (cells[mine] === FLAG) known.push({ cells: [mine], mines: 1 });
    }
    expect(having('safe')).toEqual([cell]);
    expect([...nudge(hint).marks.keys()].sort()).toEqual(having('clue', 'support').sort());
    expect(text.match(/\.( |$)/g).length).toBeLessThanOrEqual(2);
    if (hint.proof.some(({ kind }) => kind === 'count')) known.push({ cells: covered([...cells.keys()]), mines: 22 });
    if (known.at(-1).cells.length > 24) return;
    expect([0, 1].map((mine) => satisfiable(given(known, cell, mine)))).toEqual([true, false]);
    proofs++;
  };
  for (let seed = 1; seed <= 30; seed++) {
    expect(follow(dense(seed), 40, check, seed % 2 ? new Random(seed) : undefined)).toBe('won');
  }
  expect(proofs).toBeGreaterThan(1000);
});

const boardsPath = sharedData('no-guess-boards.jsonl');
test.skipIf(!boardsPath)('digging each hinted cell wins no-guess boards from elsewhere', () => {
  for (const { rows, start } of readJsonLines(boardsPath).filter((_, index) => index % 5 === 0)) {
    expect(follow(boardOfRows(rows), start[1] * rows[0].length + start[0])).toBe('won');
  }
});

test.each(LANGUAGES)('every explanation is whole in %s', async (language) => {
  const speak = (code) => {
    languageSetting.set(code);
    return loadTexts();
  };
  await speak(language);
  onTestFinished(() => speak('en'));
  const check = ({ hint, text }) => {
    for (const sentences of [text, nudge(hint).text]) {
      expect(sentences).toMatch(/^\p{Lu}.*\.$/u);
      expect(sentences).not.toMatch(/undefined|NaN|#| {2}| [,.;]/);
    }
  };
  for (let seed = 1; seed <= 10; seed++) follow(dense(seed), 40, check, seed % 2 ? new Random(seed) : undefined);
});

test('hints name their numbers and what to do', () => {
  const wall = '.....,.....,.*.*.,*...*';
  expect(hintAt(played(wall, [DIG, 0, 0])).text).toMatchInlineSnapshot(
    `"The ringed 2 needs two mines and only one can lie outside the striped cells; the one inside completes the 1, so the ticked cell is safe: dig it."`,
  );
  expect(hintAt(played(wall, [DIG, 0, 0], [MARK, 2, 2])).text).toMatchInlineSnapshot(
    `"The ringed 1 needs one mine in the striped cells; that completes the other 1, so the ticked cell is safe: take its flag off."`,
  );
  expect(hintAt(played('..*..*.', [DIG, 0, 0], [DIG, 3, 0])).text).toMatchInlineSnapshot(
    `"The dashed 1 touches only one covered cell, so that is a mine. The ringed 1 already has its mine, so the ticked cell is safe: dig it."`,
  );
  expect(hintAt(played('..*,...', [DIG, 0, 0])).text).toMatchInlineSnapshot(
    `"No cell is provably safe, so you must guess. The ringed cell is the best try, and its chance of a mine is 50%."`,
  );
});

test('a verdict tells the three kinds of loss apart', () => {
  const verdict = (state, cell) => explainVerdict(judgeDig(counter, sightOf(state).position, cell)).text;
  expect(verdict(played('..*..*.', [DIG, 0, 0], [DIG, 3, 0]), 2)).toMatch(
    /^That was a provable mine\..*ticked cell is safe\.$/,
  );
  expect(verdict(played('..*..*.', [DIG, 0, 0], [DIG, 3, 0]), 5)).toMatch(
    /^That was a needless guess, at 50% risk\..*safe\.$/,
  );
  expect(verdict(played('..*,...', [DIG, 0, 0]), 2)).toBe(
    'That was a forced guess, at 50% risk. No cell was provably safe.',
  );
  expect(verdict(played('..*..*.', [DIG, 0, 0]), 2)).toMatchInlineSnapshot(
    `"That was a provable mine. The dashed 1 touches only one covered cell, so that is a mine. No cell was provably safe."`,
  );
});

test('a risk is never rounded to a certainty', () => {
  expect([0, 0.001, 0.999, 1].map((odds) => formatOdds(odds))).toEqual(['0%', '1%', '99%', '100%']);
});
