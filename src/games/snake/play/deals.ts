import { quoted } from '../../../core/link-text.ts';
import { accept, type Outcome, refuse } from '../../../core/outcome.ts';
import type { Run } from '../../../core/run.ts';
import { listChoices } from '../../../platform/lists.ts';
import type { Deal, DealContext } from '../../../ui/game/deal.ts';
import { showNote } from '../../../ui/sheets/toast.ts';
import { type LinkProblem, readLink } from '../formats/link.ts';
import { t } from '../locales/index.ts';
import { type Level, levelKey, type Setup } from '../rules/setup.ts';
import { chosenLevel, isWatched, levelAfter } from './levels.ts';

type MakeDeal<Dealt = Deal<Setup>> = (context: DealContext<Setup>) => Dealt;

const classic = (width: number, height: number): Level => ({ mode: 'classic', width, height, speed: 'classic' });

export const newField =
  (level: Level): MakeDeal =>
  ({ seed }) => ({ setup: { ...level, seed } });

export const perfectField =
  ({ width, height }: Level): MakeDeal =>
  ({ seed }) => ({ setup: { ...classic(width, height), seed, isDemo: true }, purpose: { kind: 'watch' } });

export function nextDeal(context: DealContext<Setup>, previous?: Run<Setup>): Deal<Setup> {
  return newField(previous && !isWatched(previous) ? levelAfter(previous.setup) : chosenLevel())(context);
}

export const race =
  (level: Level): MakeDeal<Promise<Deal<Setup>>> =>
  async (context) => {
    const best = await context.bestRun(levelKey(level));
    if (!best) showNote(t.ghost.missing);
    if (!best) return newField(level)(context);
    // The maze may have been redrawn since.
    const { seed, map } = best.setup;
    return { setup: { ...level, seed, ...(map && { map }) }, purpose: { kind: 'race', rival: best.rival } };
  };

function linkText(problem: LinkProblem): string {
  if (problem.kind === 'unknown')
    return t.link.unknownName({ name: problem.name, text: quoted(problem.typed), known: listChoices(problem.known) });
  if (problem.kind === 'clash') return t.link.clash({ one: problem.names[0], other: problem.names[1] });
  if (problem.kind === 'mazeSize') return t.link.mazeSize;
  if (problem.kind === 'notInDuel') return t.link.notInDuel({ part: problem.part });
  const { side, typed } = problem;
  return typed === undefined ? t.link.sideMissing({ name: side }) : t.link.badSide({ name: side, text: quoted(typed) });
}

export function linkedDeal(parameters: URLSearchParams, context: DealContext<Setup>): Outcome<Deal<Setup>, string> {
  const link = readLink(parameters);
  return link.ok ? accept(newField(link.value)(context)) : refuse(linkText(link.problem));
}
