import { quoted } from '../../../core/link-text.ts';
import { accept, type Outcome, refuse } from '../../../core/outcome.ts';
import type { Deal, DealContext } from '../../../ui/game/deal.ts';
import type { FileProblem } from '../formats/any-file.ts';
import { type LinkProblem, readLink } from '../formats/link.ts';
import { type GivenBoard, givenSetup, type Setup } from '../rules/setup.ts';
import { SHAPES } from '../rules/shapes.ts';
import { sheetTexts as t } from '../texts/sheets/index.ts';
import { freshSetup } from './deals.ts';

/** A board that is spelt out by a link, a file or pasted text. */
export const givenDeal = (board: GivenBoard): Deal<Setup> => ({ setup: givenSetup(board), origin: 'given' });

/** With those that name a format, these are not about a board. */
const REPLAY_PROBLEMS = new Set<FileProblem['kind']>([
  'too-many-clicks',
  'untrue-win',
  'clone-replay',
  'replay-set',
  'empty-file',
  'unknown-file',
]);

export function describeBoardProblem(problem: FileProblem): string {
  const word = t.problems[problem.kind] as string | ((problem: FileProblem) => string);
  const isOfReplay = 'format' in problem || REPLAY_PROBLEMS.has(problem.kind);
  return (isOfReplay ? t.unopenedFile : t.unopened)(typeof word === 'string' ? word : word(problem));
}

export function describeLinkProblem(problem: LinkProblem): string {
  switch (problem.kind) {
    case 'empty-link':
      return t.emptyLink;
    case 'bad-board':
      return describeBoardProblem(problem.cause);
    case 'unknown-shape':
      return t.unknownShape(problem.typed, SHAPES.map(({ shape }) => shape).join(', '));
    case 'fixed-by-shape':
      return t.fixedByShape(problem.shape, problem.parameter);
    case 'not-whole':
      return t.notWhole(t.fields[problem.field], quoted(problem.typed));
    case 'bad-size':
      return t.badSize(problem.most);
    case 'bad-mine-count':
      return t.badMineCount(`${problem.width}×${problem.height}`, problem.most);
  }
}

export function linkedDeal(parameters: URLSearchParams, { seed }: DealContext<Setup>): Outcome<Deal<Setup>, string> {
  const link = readLink(parameters);
  if (!link.ok) return refuse(describeLinkProblem(link.problem));
  return accept('mines' in link.value ? givenDeal(link.value) : { setup: freshSetup(link.value, seed) });
}
