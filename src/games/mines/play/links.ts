import { quoted } from '../../../core/link-text.ts';
import { formatSize } from '../../../platform/format.ts';
import { listAll } from '../../../platform/lists.ts';
import type { Deal } from '../../../ui/game/deal.ts';
import { describeProblem } from '../formats/describe-problem.ts';
import type { LinkProblem } from '../formats/link.ts';
import { t } from '../locales/index.ts';
import { RULE_NAMES } from '../rules/clue-rules.ts';
import { type GivenBoard, givenSetup, type Setup } from '../rules/setup.ts';
import { SHAPES } from '../rules/shapes.ts';

/** A board that is spelt out by a link, a file or pasted text. */
export const givenDeal = (board: GivenBoard): Deal<Setup> => ({ setup: givenSetup(board), purpose: { kind: 'given' } });

export function describeLinkProblem(problem: LinkProblem): string {
  switch (problem.kind) {
    case 'empty-link':
      return t.linkProblems.emptyLink;
    case 'bad-board':
      return describeProblem(problem.cause, t.fileProblems);
    case 'unknown-shape':
      return t.linkProblems.unknownShape({ typed: problem.typed, names: listAll(SHAPES.map(({ shape }) => shape)) });
    case 'unknown-rule':
      return t.riddle.unknownRule({ typed: problem.typed, names: listAll(RULE_NAMES) });
    case 'bad-depth':
      return t.riddle.badDepth({ typed: problem.typed });
    case 'fixed-by-shape':
      return t.linkProblems.fixedByShape({ shape: problem.shape, parameter: problem.parameter });
    case 'not-whole':
      return problem.typed
        ? t.linkProblems.notWhole({ field: problem.field, typed: quoted(problem.typed) })
        : t.linkProblems.missingNumber(problem);
    case 'bad-size':
      return t.linkProblems.badSize({ most: problem.most });
    case 'bad-mine-count':
      return t.linkProblems.badMineCount({ size: formatSize(problem.width, problem.height), most: problem.most });
  }
}
