import { accept, type Outcome, refuse } from '../../../core/outcome.ts';
import { Random } from '../../../core/random.ts';
import type { Run } from '../../../core/run.ts';
import type { Deal, DealContext } from '../../../ui/game/deal.ts';
import { type LinkProblem, readLink } from '../formats/link.ts';
import type { MessageProblem } from '../formats/message.ts';
import { t } from '../locales/index.ts';
import { type Board, isSolved, type Shape, shapeOf } from '../rules/geometry.ts';
import { boardOf, type Setup, storedBoard } from '../rules/setup.ts';
import { pictureSetting, shapeSetting } from '../settings.ts';
import { shuffledBoard } from '../solver/deal.ts';

const withPicture = (board: Board): Setup => ({ ...storedBoard(board), picture: pictureSetting.get() ?? undefined });

export const shuffledDeal = (shape: Shape, seed: number): Deal<Setup> => ({
  setup: withPicture(shuffledBoard(shape, new Random(seed))),
});

export const nextDeal = ({ seed }: DealContext<Setup>, previous?: Run<Setup>): Deal<Setup> =>
  shuffledDeal(previous ? shapeOf(boardOf(previous.setup)) : shapeSetting.get(), seed);

export function describeProblem(problem: LinkProblem | MessageProblem): string {
  const message = t.problems[problem.kind];
  return typeof message === 'string' ? message : message(problem as never);
}

export const givenDeal = (board: Board): Outcome<Deal<Setup>, string> =>
  isSolved(board.tiles)
    ? refuse(t.problems.solvedAlready)
    : accept({ setup: withPicture(board), purpose: { kind: 'given' } });

export function linkedDeal(parameters: URLSearchParams, { seed }: DealContext<Setup>): Outcome<Deal<Setup>, string> {
  const link = readLink(parameters);
  if (!link.ok) return refuse(describeProblem(link.problem));
  return 'tiles' in link.value ? givenDeal(link.value) : accept(shuffledDeal(link.value, seed));
}
