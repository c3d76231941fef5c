import { quoted } from '../../../core/link-text.ts';
import { accept, type Outcome, refuse } from '../../../core/outcome.ts';
import { Random } from '../../../core/random.ts';
import type { Run } from '../../../core/run.ts';
import type { Deal, DealContext } from '../../../ui/game/deal.ts';
import { type LinkProblem, readLink } from '../formats/link.ts';
import { type Board, isSolved, type Shape, shapeOf } from '../rules/geometry.ts';
import { boardOf, type Setup, storedBoard } from '../rules/setup.ts';
import { chosenShape, pictureSetting } from '../settings.ts';
import { shuffledBoard } from '../solver/deal.ts';
import { t } from '../texts/index.ts';

const withPicture = (board: Board): Setup => ({ ...storedBoard(board), picture: pictureSetting.get() ?? undefined });

export const shuffledDeal = (shape: Shape, seed: number): Deal<Setup> => ({
  setup: withPicture(shuffledBoard(shape, new Random(seed))),
});

export const nextDeal = ({ seed }: DealContext<Setup>, previous?: Run<Setup>): Deal<Setup> =>
  shuffledDeal(previous ? shapeOf(boardOf(previous.setup)) : chosenShape(), seed);

export function describeProblem(problem: LinkProblem): string {
  if (problem.kind === 'empty-link') return t.badLink;
  if (problem.kind === 'bad-size') return t.badSize(quoted(problem.typed));
  if (problem.kind === 'bad-side') return t.badSide(problem.name, quoted(problem.typed));
  if (problem.kind === 'missing-side') return t.missingSide(problem.name);
  return t.problems[problem.kind](problem as never);
}

export const givenDeal = (board: Board): Outcome<Deal<Setup>, string> =>
  isSolved(board.tiles) ? refuse(t.solvedAlready) : accept({ setup: withPicture(board), origin: 'given' });

export function linkedDeal(parameters: URLSearchParams, { seed }: DealContext<Setup>): Outcome<Deal<Setup>, string> {
  const link = readLink(parameters);
  if (!link.ok) return refuse(describeProblem(link.problem));
  return 'tiles' in link.value ? givenDeal(link.value) : accept(shuffledDeal(link.value, seed));
}
