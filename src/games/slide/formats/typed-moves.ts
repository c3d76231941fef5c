// Finds a solution among the words of a message.
import type { Outcome } from '../../../core/outcome.ts';
import type { Board } from '../rules/geometry.ts';
import { readSolution, type SolutionProblem } from './solution.ts';

type Solution = Outcome<string[], SolutionProblem>;

/** A line of nothing else. */
export const MOVES = /^[UDLR][UDLR\d\s,]*\.?$/i;
const MOVE_WORD = /^(?:[UDLR]\d*)+$/i;
/** Such as `6 moves` or `2.5 s`, in any language. */
const FIGURE = /(?<![^\s,;=–—-])\d[\d.,]{0,9} ?(?![UDLR]+(?!\p{L}))\p{L}+/giu;
const WAYS: [string, RegExp][] = [
  ['U', /[↑⬆]|\bup\b/giu],
  ['D', /[↓⬇]|\bdown\b/giu],
  ['L', /[←⬅]|\bleft\b/giu],
  ['R', /[→➡⮕]|\bright\b/giu],
];
/** More runs of moves than this are not tried one by one. */
const MOST_RUNS = 20;

const withLetters = (line: string): string => WAYS.reduce((text, [letter, way]) => text.replace(way, letter), line);

/** Moves with a slip of the finger in them are still meant as moves. A word such as `Dull` is not. */
function isMeantAsMoves(line: string): boolean {
  if (/^\p{Lu}\p{Ll}{3,}\.?$/u.test(line)) return false;
  if (MOVES.test(line) || /^(?:[UDLR]\d?\s?){3}/.test(line)) return true;
  const strange = line.replace(/[UDLR\d]/g, '');
  return /^[A-Z]+\d*[A-Z][A-Z\d]*$/.test(line.slice(0, 600)) && 3 * strange.length <= line.length;
}

/** Each stretch of words that could be moves, as one word. */
function runsIn(line: string): string[] {
  const words = line.split(/[^\p{L}\d]+/u).filter(Boolean);
  const isMoves = (word: string): boolean => MOVE_WORD.test(word) || (word.length > 3 && isMeantAsMoves(word));
  return words
    .map((word) => (isMoves(word) ? word : ' '))
    .join('')
    .split(' ')
    .filter(Boolean);
}

/** In a sentence, `u` and `dull` are words and `URL` is no solution. */
const standsOut = (run: string): boolean => /^[A-Z\d]{2,}$|\d|.{5}/.test(run) && run !== 'URL';

/** Undefined where these lines have no moves. Of the ways to read them, one that solves the board is the one meant. */
export function findSolution(lines: readonly string[], board: Board): Solution | undefined {
  const worded = lines.filter((line) => /[UDLR←-↓➡⬅-⬇⮕]/i.test(line)).map((line) => line.replace(FIGURE, ' '));
  const wholeLines = worded
    .map((line) => line.replace(/[([].*|\.$/, '').trim())
    .map((line) => (MOVES.test(withLetters(line)) ? withLetters(line) : line))
    .filter(isMeantAsMoves);
  const runs = worded.flatMap(runsIn);
  const likely = [wholeLines.join(''), runs.filter(standsOut).join('')].filter(Boolean);
  const possible = [runs.join(''), ...runs, ...worded.map(withLetters).flatMap(runsIn)]
    .filter(Boolean)
    .slice(0, MOST_RUNS);
  const readings = likely.map((moves) => readSolution(moves, board));
  // Moves on a line of their own all count, so a part of them that solves the board is no solution.
  const guesses = wholeLines.length > 1 ? [] : possible.map((moves) => readSolution(moves, board));
  return [...readings, ...guesses].find(({ ok }) => ok) ?? readings[0];
}
