import { writeLog } from '../../../src/core/log.ts';
import { pushNumber } from '../../../src/games/slide/rules/rules.ts';

/** A tap for each run of like moves, `pace` milliseconds apart. */
export function timed(moves: string, pace: number) {
  const pushes = moves.match(/(.)\1*/g) as string[];
  const log = writeLog(pushes.map((push, index) => ({ at: index * pace, action: pushNumber(push) })));
  return { log, time: (pushes.length - 1) * pace };
}
