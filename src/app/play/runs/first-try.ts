import * as v from 'valibot';
import { slotOf } from '../../../core/purpose.ts';
import type { OpenedRun } from '../../../core/replay.ts';
import type { Result } from '../../../core/result.ts';
import { boardHash } from '../../../core/rules.ts';
import type { Run } from '../../../core/run.ts';
import { recentResults } from '../../../platform/storage/results.ts';
import { savesOf } from '../../../platform/storage/saves.ts';
import type { Game } from '../../../ui/game/game.ts';
import { rulesOf } from '../../purposes/list.ts';

// A board is new only once, however it came.

type Try = Pick<Result, 'id' | 'game' | 'purpose' | 'board'>;

const isSameBoard = (one: Try, other: Try): boolean =>
  one.id !== other.id &&
  one.game === other.game &&
  (one.board === other.board || (slotOf(one.purpose) !== undefined && slotOf(one.purpose) === slotOf(other.purpose)));

/** False where only a first try counts, and one of `earlier` was at the same board. */
export const stillCounts = (own: Try & Pick<Result, 'counts'>, earlier: readonly Try[]): boolean =>
  own.counts && !(rulesOf(own.purpose).counts === 'first try' && earlier.some((other) => isSameBoard(own, other)));

/** Judges a run that is about to begin, by the results that were read before, the latest ones, and the games that are begun. */
export function judgeNewRun({ run, replay }: OpenedRun, { rules }: Game, results: readonly Result[]): OpenedRun {
  if (rulesOf(run.purpose).counts !== 'first try') return { run, replay };
  const asTry = (other: Run): Try[] =>
    v.is(rules.setupSchema, other.setup) ? [{ ...other, board: boardHash(rules, other.setup) }] : [];
  const earlier = [
    ...results,
    ...recentResults(),
    ...savesOf(run.game)
      .filter(({ log }) => log !== '')
      .flatMap(asTry),
  ];
  return { run: { ...run, counts: stillCounts({ ...run, board: boardHash(rules, run.setup) }, earlier) }, replay };
}
