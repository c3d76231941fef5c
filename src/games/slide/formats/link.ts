import { quoted } from '../../../core/link-text.ts';
import { accept, type Outcome, refuse } from '../../../core/outcome.ts';
import { type Board, type Shape, squareShape } from '../rules/geometry.ts';
import { isPlayable, SIDES, SQUARE_SIDES } from '../rules/setup.ts';
import { type PositionProblem, readPosition } from './notation.ts';

export type LinkProblem =
  | PositionProblem
  | { kind: 'empty-link' }
  | { kind: 'bad-size'; typed: string }
  | { kind: 'bad-side'; name: keyof Shape; typed: string }
  | { kind: 'missing-side'; name: keyof Shape };

const findSide = (sides: readonly number[], typed: string): number | undefined =>
  sides.find((side) => String(side) === typed.trim());

/** A position that is spelt out, or the shape of one to be dealt. */
export function readLink(parameters: URLSearchParams): Outcome<Board | Shape, LinkProblem> {
  const given: Partial<Shape> = {};
  for (const name of ['width', 'height'] as const) {
    const typed = parameters.get(name);
    if (typed === null) continue;
    given[name] = findSide(SIDES, typed);
    if (!given[name]) return refuse({ kind: 'bad-side', name, typed: quoted(typed) });
  }
  const [tiles, size] = [parameters.get('tiles'), parameters.get('size')];
  if (tiles !== null) return readPosition(tiles, given);
  if (size !== null) {
    const side = findSide(SQUARE_SIDES, size);
    return side ? accept(squareShape(side)) : refuse({ kind: 'bad-size', typed: quoted(size) });
  }
  const { width, height } = given;
  if (!width && !height) return refuse({ kind: 'empty-link' });
  if (!width || !height) return refuse({ kind: 'missing-side', name: width ? 'height' : 'width' });
  return isPlayable({ width, height }) ? accept({ width, height }) : refuse({ kind: 'bad-shape', width, height });
}
