import { quoted } from '../../../core/link-text.ts';
import { readLog } from '../../../core/log.ts';
import { accept, type Outcome, refuse } from '../../../core/outcome.ts';
import { bestOf, ofLevel } from '../../../core/result.ts';
import type { Run } from '../../../core/run.ts';
import { recentResults } from '../../../platform/storage/results.ts';
import type { Deal, DealContext } from '../../../ui/game/deal.ts';
import { showNote } from '../../../ui/sheets/toast.ts';
import { readLink } from '../formats/link.ts';
import { RIGHT } from '../rules/geometry.ts';
import { PILOTED } from '../rules/rules.ts';
import { type Level, levelKey, type Setup } from '../rules/setup.ts';
import { chosenLevel } from '../settings.ts';
import { t } from '../texts/index.ts';

type MakeDeal<Dealt = Deal<Setup>> = (context: DealContext<Setup>) => Dealt;

const classic = (width: number, height: number): Level => ({ mode: 'classic', width, height, speed: 'classic' });

export const newField =
  (level: Level): MakeDeal =>
  ({ seed }) => ({ setup: { ...level, seed } });

export const perfectField =
  ({ width, height }: Level): MakeDeal =>
  (context) => ({ ...newField(classic(width, height))(context), firstMove: PILOTED + RIGHT });

/** Whether the run began as a perfect game, whose level is the autopilot's and not the player's. */
export const isWatched = ({ log }: Run<Setup>): boolean => readLog(log)?.[0]?.action === PILOTED + RIGHT;

export function nextDeal(context: DealContext<Setup>, previous?: Run<Setup>): Deal<Setup> | Promise<Deal<Setup>> {
  if (!previous || isWatched(previous)) return newField(chosenLevel())(context);
  return (previous.rival?.who === 'self' ? race : newField)(previous.setup)(context);
}

export const hasBest = (level: Level): boolean =>
  bestOf(ofLevel(recentResults(), 'snake', levelKey(level))) !== undefined;

export const race =
  (level: Level): MakeDeal<Promise<Deal<Setup>>> =>
  async (context) => {
    const best = await context.bestRun(levelKey(level));
    if (!best) showNote(t.noGhost);
    return best ?? newField(level)(context);
  };

export function linkedDeal(parameters: URLSearchParams, context: DealContext<Setup>): Outcome<Deal<Setup>, string> {
  const link = readLink(parameters);
  if (link.ok) return accept(newField(classic(link.value.width, link.value.height))(context));
  const { side, typed } = link.problem;
  return refuse(typed === undefined ? t.sideMissing(side) : t.badSide(side, quoted(typed)));
}
