import { quoted } from '../../../core/link-text.ts';
import { accept, type Outcome, refuse } from '../../../core/outcome.ts';
import { Random } from '../../../core/random.ts';
import type { Run } from '../../../core/run.ts';
import type { Deal, DealContext } from '../../../ui/game/deal.ts';
import type { BoardProblem } from '../formats/board-file.ts';
import { type LinkProblem, readLink } from '../formats/link.ts';
import type { Board } from '../rules/geometry.ts';
import type { Level } from '../rules/levels.ts';
import { givenSetup, type Setup, surpriseRange } from '../rules/setup.ts';
import { chosenDealing, levelSetting } from '../settings.ts';
import { t } from '../texts/index.ts';
import { askEngine } from './engine.ts';

/** A board to be dealt at the first dig, in the way that the player chose. */
export function freshSetup({ width, height, mineCount }: Level, seed: number): Setup {
  const setup = { width, height, dealing: chosenDealing() };
  if (mineCount !== undefined) return { ...setup, mineCount };
  const [least, most] = surpriseRange(setup) as number[];
  return { ...setup, mineCount: new Random(seed).between(least, most), surprise: true };
}

export function nextDeal({ seed }: DealContext<Setup>, previous?: Run<Setup>): Deal<Setup> {
  const setup = previous?.setup;
  if (!setup || setup.dealing === 'given') return { setup: freshSetup(levelSetting.get(), seed) };
  return { setup: freshSetup({ ...setup, mineCount: setup.surprise ? undefined : setup.mineCount }, seed) };
}

export async function dailySetup(seed: number): Promise<Setup> {
  const { board, start, grade } = await askEngine('daily', seed, new AbortController().signal);
  return { ...givenSetup(board), dealing: 'any', start, grade };
}

/** A board that is spelt out by a link, a file or pasted text. */
export const givenDeal = (board: Board): Deal<Setup> => ({ setup: givenSetup(board), origin: 'given' });

export function describeBoardProblem(problem: BoardProblem): string {
  const word = t.problems[problem.kind] as string | ((problem: BoardProblem) => string);
  return t.unopened(typeof word === 'string' ? word : word(problem));
}

export function describeLinkProblem(problem: LinkProblem): string {
  switch (problem.kind) {
    case 'empty-link':
      return t.emptyLink;
    case 'bad-rows':
      return describeBoardProblem(problem.cause);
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
