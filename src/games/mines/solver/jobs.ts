import { quickJob } from '../../../core/job.ts';
import type { StepKind } from '../rules/step-kinds.ts';
import { dailyBoard } from './daily.ts';
import { dealNoGuess } from './deal.ts';
import { hintFor } from './hint.ts';
import { oddsOf } from './odds.ts';
import { Playthrough } from './playthrough.ts';
import type { Sight } from './sight.ts';
import { judgeDig } from './verdict.ts';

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
