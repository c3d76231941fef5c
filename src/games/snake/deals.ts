import * as v from 'valibot';
import { unstuck } from '../../core/link-text.ts';
import { readLog } from '../../core/log.ts';
import { accept, type Outcome, refuse } from '../../core/outcome.ts';
import { Random } from '../../core/random.ts';
import { bestOf, ofLevel } from '../../core/result.ts';
import type { Run } from '../../core/run.ts';
import { recentResults } from '../../platform/storage/results.ts';
import type { Deal, DealContext } from '../../ui/game/deal.ts';
import { showNote } from '../../ui/toast.ts';
import { RIGHT } from './rules/field.ts';
import { PILOTED } from './rules/rules.ts';
import { type Level, levelKey, type Setup, sideSchema } from './rules/setup.ts';
import { chosenLevel } from './settings.ts';
import { t } from './texts/index.ts';

type Dealer<Dealt = Deal<Setup>> = (context: DealContext<Setup>) => Dealt;

const DAILY_MODES = ['classic', 'wrap', 'walls', 'portals'] as const;

const classic = (width: number, height: number): Level => ({ mode: 'classic', width, height, speed: 'classic' });

export const newField =
  (level: Level): Dealer =>
  ({ seed }) => ({ setup: { ...level, seed } });

export const perfectField =
  ({ width, height }: Level): Dealer =>
  (context) => ({ ...newField(classic(width, height))(context), firstMove: PILOTED + RIGHT });

/** Whether the run began as a perfect game, whose level is the autopilot's and not the player's. */
export const isWatched = ({ log }: Run<Setup>): boolean => readLog(log)?.[0]?.action === PILOTED + RIGHT;

export function nextField(context: DealContext<Setup>, previous?: Run<Setup>): Deal<Setup> | Promise<Deal<Setup>> {
  if (!previous || isWatched(previous)) return newField(chosenLevel())(context);
  return (previous.rival?.who === 'self' ? race : newField)(previous.setup)(context);
}

export const hasBest = (level: Level): boolean =>
  bestOf(ofLevel(recentResults(), 'snake', levelKey(level))) !== undefined;

export const race =
  (level: Level): Dealer<Promise<Deal<Setup>>> =>
  async (context) => {
    const best = await context.bestRun(levelKey(level));
    if (!best) showNote(t.noGhost);
    return best ?? newField(level)(context);
  };

export function dailyField(seed: number): Setup {
  const random = new Random(seed);
  const mode = DAILY_MODES[random.below(DAILY_MODES.length)];
  return { mode, width: 14, height: 20, speed: 'rising', seed: random.uint32() };
}

export function readLink(parameters: URLSearchParams, context: DealContext<Setup>): Outcome<Deal<Setup>, string> {
  const sides: number[] = [];
  for (const name of ['width', 'height']) {
    const text = parameters.get(name);
    if (text === null) return refuse(t.sideMissing(name));
    const side = Number(/^\s*\d+$/.exec(unstuck(text))?.[0]);
    if (!v.is(sideSchema, side)) return refuse(t.badSide(name, text.slice(0, 40)));
    sides.push(side);
  }
  return accept(newField(classic(sides[0], sides[1]))(context));
}
