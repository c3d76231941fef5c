import { unstuck } from '../../../core/link-text.ts';
import { accept, type Outcome, refuse } from '../../../core/outcome.ts';
import type { Board, BoardSpec } from '../rules/geometry.ts';
import { type SpecProblem, specProblem } from '../rules/limits.ts';
import { type BoardProblem, readBoard } from './board-file.ts';

export const SIZE_FIELDS = ['width', 'height', 'mines'] as const;
export type SizeField = (typeof SIZE_FIELDS)[number];

export type SizeProblem = SpecProblem | { kind: 'not-whole'; field: SizeField; typed: string };
export type LinkProblem = SizeProblem | { kind: 'empty-link' } | { kind: 'bad-rows'; cause: BoardProblem };

/** A size as it was typed into a link or the form. */
export function readSize(typed: (field: SizeField) => string): Outcome<BoardSpec, SizeProblem> {
  const field = SIZE_FIELDS.find((name) => !/^\d+$/.test(typed(name).trim()));
  if (field) return refuse({ kind: 'not-whole', field, typed: typed(field) });
  const [width, height, mineCount] = SIZE_FIELDS.map((name) => Number(typed(name)));
  const problem = specProblem({ width, height, mineCount });
  return problem ? refuse(problem) : accept({ width, height, mineCount });
}

/** A board that is spelt out, or the size of one to be dealt. */
export function readLink(parameters: URLSearchParams): Outcome<Board | BoardSpec, LinkProblem> {
  const rows = parameters.get('rows');
  if (rows !== null) {
    // A chat app may stick a bracket or a full stop to a link's end. After rows, a full stop is a cell.
    const board = readBoard(rows.replace(/[)\]]\.?$/, ''));
    return board.ok ? board : refuse({ kind: 'bad-rows', cause: board.problem });
  }
  if (!SIZE_FIELDS.some((field) => parameters.has(field))) return refuse({ kind: 'empty-link' });
  return readSize((field) => unstuck(parameters.get(field) ?? ''));
}
