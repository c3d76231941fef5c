import { unstuck } from '../../../core/link-text.ts';
import { accept, type Outcome, refuse } from '../../../core/outcome.ts';
import type { Tiles } from '../rules/geometry.ts';
import { SIZES } from '../rules/setup.ts';
import { type PositionProblem, readPosition } from './notation.ts';

export type LinkProblem = PositionProblem | { kind: 'empty-link' } | { kind: 'bad-size'; typed: string };

/** A position that is spelt out, or the size of one to be dealt. */
export function readLink(parameters: URLSearchParams): Outcome<Tiles | number, LinkProblem> {
  const [tiles, typed] = [parameters.get('tiles'), parameters.get('size')];
  if (tiles !== null) return readPosition(unstuck(tiles));
  if (typed === null) return refuse({ kind: 'empty-link' });
  const size = SIZES.find((side) => String(side) === unstuck(typed).trim());
  return size ? accept(size) : refuse({ kind: 'bad-size', typed });
}
