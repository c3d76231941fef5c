import { unstuck } from '../../core/link-text.ts';
import { accept, type Outcome, refuse } from '../../core/outcome.ts';
import type { Deal } from '../../ui/game/deal.ts';
import { MAX_SIDE, setupProblem } from './board.ts';
import { type BoardProblem, readBoard } from './board-file.ts';
import { freshSetup } from './levels.ts';
import { givenSetup, type Setup } from './rules/setup.ts';
import type { Level } from './settings.ts';
import { t } from './texts/index.ts';

export const SIZE_FIELDS = ['width', 'height', 'mines'] as const;
export type SizeField = (typeof SIZE_FIELDS)[number];
const MOST_QUOTED = 40;

export function describeProblem(problem: BoardProblem): string {
  const word = t.problems[problem.kind] as string | ((problem: BoardProblem) => string);
  return t.unopened(typeof word === 'string' ? word : word(problem));
}

/** A board that is spelt out by a link, a file or pasted text. */
export function readGivenBoard(input: Uint8Array | string): Outcome<Deal<Setup>, string> {
  const board = readBoard(input);
  return board.ok
    ? accept({ setup: givenSetup(board.value), origin: 'given' })
    : refuse(describeProblem(board.problem));
}

/** A size as it was typed into a link or the form. */
export function readLevel(typed: (field: SizeField) => string): Outcome<Level, string> {
  const odd = SIZE_FIELDS.find((field) => !/^\d+$/.test(typed(field).trim()));
  if (odd) return refuse(t.notWhole(t.fields[odd], typed(odd).slice(0, MOST_QUOTED)));
  const [width, height, mineCount] = SIZE_FIELDS.map((field) => Number(typed(field)));
  const problem = setupProblem({ width, height, mineCount });
  if (!problem) return accept({ width, height, mineCount });
  return refuse(problem.kind === 'bad-size' ? t.badSize(MAX_SIDE) : t.badMineCount(`${width}×${height}`, problem.most));
}

export function readLink(parameters: URLSearchParams, { seed }: { seed: number }): Outcome<Deal<Setup>, string> {
  const rows = parameters.get('rows');
  // A chat app may stick a bracket or a full stop to a link's end. After rows, a full stop is a cell.
  if (rows !== null) return readGivenBoard(rows.replace(/[)\]]\.?$/, ''));
  if (!SIZE_FIELDS.some((field) => parameters.has(field))) return refuse(t.emptyLink);
  const level = readLevel((field) => unstuck(parameters.get(field) ?? ''));
  return level.ok ? accept({ setup: freshSetup(level.value, seed) }) : level;
}
