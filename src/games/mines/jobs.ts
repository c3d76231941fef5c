import { quickJob } from '../../platform/worker-jobs.ts';
import type { Sight } from './rules/play.ts';
import { dailyBoard } from './solver/daily.ts';
import { dealNoGuess } from './solver/deal.ts';
import { hintFor } from './solver/hint.ts';
import { oddsOf } from './solver/odds.ts';
import { Playthrough } from './solver/playthrough.ts';
import type { StepKind } from './solver/position.ts';
import { judgeDig } from './solver/verdict.ts';

type About = Sight & { cell: number };

export const jobs = {
  deal: quickJob(dealNoGuess),
  daily: quickJob((seed: number) => {
    const { board, start } = dailyBoard(seed);
    const mineCount = board.mines.filter(Boolean).length;
    const play = new Playthrough({ ...board, mineCount });
    play.lay(board);
    play.begin(start);
    play.advance(false);
    // A daily board never needs more than two numbers compared.
    return { board, start, grade: (play.cleared ? 'one' : 'two') as StepKind };
  }),
  odds: quickJob(oddsOf),
  hint: quickJob(({ position, flags, cell }: About) => hintFor(position, flags, cell)),
  judge: quickJob(({ position, flags, cell }: About) => judgeDig(position, cell, flags)),
};
