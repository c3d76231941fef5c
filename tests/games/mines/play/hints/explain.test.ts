// @vitest-environment jsdom
import { expect, onTestFinished, test } from 'vitest';
import { finishJob } from '../../../../../src/core/job.ts';
import { Random } from '../../../../../src/core/random.ts';
import { t } from '../../../../../src/games/mines/locales/index.ts';
import {
  explainReasoning,
  explainVerdict,
  nudge,
  withSafeMove,
} from '../../../../../src/games/mines/play/hints/explain.ts';
import { pagesOf } from '../../../../../src/games/mines/play/hints/pages.ts';
import { boardOfRows } from '../../../../../src/games/mines/rules/geometry.ts';
import { DIG, FLAG, MARK } from '../../../../../src/games/mines/rules/rules.ts';
import { answerOf, stateOf } from '../../../../../src/games/mines/solver/drills/problem.ts';
import { jobs } from '../../../../../src/games/mines/solver/jobs.ts';
import { sightOf } from '../../../../../src/games/mines/solver/sight.ts';
import { formatOdds } from '../../../../../src/games/mines/view/odds.ts';
import { languageSetting } from '../../../../../src/platform/language.ts';
import { LANGUAGES } from '../../../../../src/platform/languages.ts';
import { loadMessages } from '../../../../../src/platform/messages.ts';
import { readJsonLines, sharedData } from '../../../../shared-data.ts';
import { played } from '../../boards.ts';
import { followHints, hintAt, reasoningsMet, START, trickyBoard } from '../../hinted-games.ts';

const met = reasoningsMet(25);
const hasNoGuess = ({ met, status }) => status === 'won' && met.every(({ action }) => action === 'dig');

test('digging each hinted cell wins, whatever flags are strewn about', () => {
  for (let seed = 1; seed <= 20; seed++)
    expect(hasNoGuess(followHints(trickyBoard(seed), START, new Random(seed)))).toBe(true);
});

const boardsPath = sharedData('no-guess-boards.jsonl');
test.skipIf(!boardsPath)('digging each hinted cell wins no-guess boards from elsewhere', () => {
  for (const { rows, start } of readJsonLines(boardsPath).filter((_, index) => index % 5 === 0)) {
    expect(hasNoGuess(followHints(boardOfRows(rows), start[1] * rows[0].length + start[0]))).toBe(true);
  }
});

test('what is marked as proven is true, a hint rings few numbers, and nothing supposed outlasts its walk', () => {
  const having = (marks, role) => [...marks.keys()].filter((cell) => marks.get(cell) === role);
  for (const { reasoning, cell, state } of met) {
    const { marks } = explainReasoning(reasoning);
    const pages = pagesOf(reasoning);
    expect(having(marks, 'safe')).toEqual([cell]);
    expect(having(marks, 'clue').length).toBeLessThanOrEqual(reasoning.skill === 'chain' ? 1 : 6);
    for (const shown of [marks, ...pages.map((page) => page.marks)]) {
      expect(having(shown, 'mine').filter((mine) => !state.board.mines[mine])).toEqual([]);
      expect(having(shown, 'safe').filter((safe) => state.board.mines[safe])).toEqual([]);
    }
    expect([...pages.at(-1).marks.values()].join()).not.toContain('supposed');
    expect(pages.at(-1).marks.get(cell)).toBe('safe');
  }
});

test.each(LANGUAGES)('each hint and each page is one whole, short sentence in %s', async (language) => {
  const speak = (code) => {
    languageSetting.set(code);
    return loadMessages();
  };
  await speak(language);
  onTestFinished(() => speak('en'));
  const sentences = new Set<string>();
  for (const { reasoning, cell, state } of met) {
    const isFlagged = state.cells[cell] === FLAG;
    for (const { text } of [explainReasoning(reasoning, isFlagged), nudge(reasoning, isFlagged), ...pagesOf(reasoning)])
      sentences.add(text);
    expect(withSafeMove(t.verdict.needless({ odds: '40%' }), reasoning).text.length).toBeLessThanOrEqual(108);
  }
  for (const sentence of sentences) {
    expect(sentence).toMatch(/^[\p{Lu}\d][^.]{10,125}\.$/u);
    expect(sentence).not.toMatch(/undefined|NaN|#| {2}| [,.;]/);
  }
});

/** The hint and the walk for the `!` of a board that is written as a drill's. */
function told(board: string) {
  const problem = { rows: board.split(' ') };
  const reasoning = finishJob(jobs.solve(sightOf(stateOf(problem)))).get(answerOf(problem));
  return [explainReasoning(reasoning), ...pagesOf(reasoning)].map(({ text }) => text.replaceAll('\u00a0', ' '));
}

test('hints name their patterns', () => {
  expect(told('..... #*!*# #*##*')).toMatchInlineSnapshot(`
    [
      "1-2-1 pattern: the mines lie beside the 1s, so the ticked cell is safe.",
      "The ringed 1 allows at most one mine in the striped cells.",
      "The ringed 2 needs two mines, so one must lie outside the stripes.",
      "In the same way, the ringed numbers put a mine on the other side.",
      "The ringed 1 already has its mine, so the ticked cell is safe.",
    ]
  `);
  expect(told('........ *#!**##* #*###*#*')[0]).toMatchInlineSnapshot(
    `"1-2-2-1 pattern: the mines lie beside the 2s, so the ticked cell is safe."`,
  );
  expect(told('..F.. ..... #*!*# #*##*')[0]).toMatchInlineSnapshot(
    `"Reduced 1-2-1: minus known mines, 2-3-2 acts as 1-2-1, so the ticked cell is safe."`,
  );
  expect(told('.... *#!* ##*#')).toMatchInlineSnapshot(`
    [
      "1-1 pattern: both 1s have their mine in the stripes, so the ticked cell is safe.",
      "The ringed 1 needs one mine, somewhere in the striped cells.",
      "The stripes hold one mine, which finishes the ringed 1, so the ticked cell is safe.",
    ]
  `);
  expect(told('..FF.. FF.... *..... #..... !#*.#* ###*##')).toMatchInlineSnapshot(`
    [
      "Chain: a mine in the ticked cell would break the ringed 1, so it is safe.",
      "Suppose that the ringed cell were a mine.",
      "The ringed 3 needs one more mine, somewhere in the striped cells.",
      "The stripes hold one mine, which finishes the ringed 2, so its other cells would be safe.",
      "But then the ringed 1 would have no room for a mine.",
      "That cannot be, so the ticked cell is safe.",
    ]
  `);
  expect(told('.F!.*# .FF... .F.... ..F... ..FF.. ......')).toMatchInlineSnapshot(`
    [
      "Counting: the ringed 1 takes the last mine, so the ticked cell is safe.",
      "The numbers have placed 7 of the 8 mines, which leaves 1 for the striped cells.",
      "The ringed 1 takes one mine in its striped cells.",
      "No mine is left for any other cell, so the ticked cell is safe.",
    ]
  `);
  const { reasoning } = hintAt(played('.....,.....,.*.*.,*...*', [DIG, 0, 0], [MARK, 2, 2]));
  expect(explainReasoning(reasoning, true).text).toMatch(/, so the ticked flag is wrong\.$/);
});

test('a verdict tells the three kinds of loss apart', () => {
  const verdict = (state, cell) => explainVerdict(finishJob(jobs.judge({ ...sightOf(state), cell }))).text;
  const twoDigs = played('..*..*.', [DIG, 0, 0], [DIG, 3, 0]);
  expect(verdict(twoDigs, 2)).toMatch(/^That was a provable mine\. Forced mine: .*ticked cell is safe\.$/);
  expect(verdict(twoDigs, 5)).toMatch(/^A needless guess, at 50% risk\. Forced mine: .*safe\.$/);
  expect(verdict(played('..*,...', [DIG, 0, 0]), 2)).toBe('A forced guess, at 50% risk. No cell was provably safe.');
  expect(verdict(played('..*..*.', [DIG, 0, 0]), 2)).toBe(
    'That was a provable mine. Forced mine: the ringed numbers show it.',
  );
});

test('a risk is never rounded to a certainty', () => {
  expect([0, 0.001, 0.999, 1].map((odds) => formatOdds(odds))).toEqual(['0%', '1%', '99%', '100%']);
});
