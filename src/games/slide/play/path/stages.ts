import { ANY_WIN, type Par, parOf } from '../../../../core/par.ts';
import { type Setup, storedBoard } from '../../rules/setup.ts';

export interface StagePlan {
  id: string;
  setup: Setup;
  par: Par;
}

/** `moves` is what `tools/paths/slide.ts` measured: the method's, or the fewest where there is a limit. */
type Row = [id: string, picture: string, rows: string, moves: number];
type LessonRow = [id: string, picture: string, rows: string, goal?: number];

const TIME_TO_SETTLE = 5000;
const SILVER_PERCENT = 175;

function setupOf([, picture, rows]: Row | LessonRow, numbers: boolean): Setup {
  const lines = rows.split('/').map((line) => line.split(' ').map(Number));
  return { ...storedBoard({ width: lines[0].length, tiles: lines.flat() }), picture, numbers };
}

/** With a `goal`, it ends once that many tiles are in place. */
const lesson = ([id, picture, rows, goal]: LessonRow): StagePlan => ({
  id,
  setup: { ...setupOf([id, picture, rows], true), ...(goal && { goal }) },
  par: ANY_WIN,
});

const timed =
  (timeOfAMove: number, numbers: boolean) =>
  (row: Row): StagePlan => {
    const [id, , , moves] = row;
    return { id, setup: setupOf(row, numbers), par: parOf(TIME_TO_SETTLE + moves * timeOfAMove, SILVER_PERCENT) };
  };

/** Moves to spare come in pairs, as all the ways from one position are odd or all are even. */
function limited(row: Row): StagePlan {
  const [id, , , fewest] = row;
  const spare = (share: number): number => fewest + 2 * Math.floor((fewest * share) / 2);
  return {
    id,
    setup: { ...setupOf(row, true), limit: spare(1) },
    par: { gold: spare(1 / 7), silver: spare(1 / 2), inMoves: true },
  };
}

const stages = <Own>(make: (row: Own) => StagePlan, rows: NoInfer<Own>[]): StagePlan[] => rows.map(make);

export const STAGES = {
  lessons: stages(lesson, [
    ['slide-a-tile', 'forest', '0 2 3/1 4 6/7 5 8'],
    ['push-a-run', 'harbour', '0 1 2 3/5 6 7 4/9 10 11 8/13 14 15 12'],
    ['one-tile', 'balloons', '7 8 0/2 3 5/4 6 1', 1],
    ['next-tile', 'reef', '1 6 7 0/14 3 9 10/2 5 11 15/13 4 8 12', 2],
    ['last-two', 'garden', '1 5 4/7 0 2/8 3 6', 3],
    ['swapped-pair', 'forest', '1 3 2/0 5 8/7 6 4', 3],
    ['last-rows', 'harbour', '1 2 3/6 7 0/8 4 5'],
    ['whole-method', 'cat', '5 6 2/3 4 1/8 7 0'],
  ]),
  squares: stages(timed(1100, true), [
    ['first-alone', 'balloons', '4 6 5/7 0 2/8 1 3', 32],
    ['reef-trap', 'reef', '4 6 3/5 7 2/1 0 8', 41],
    ['garden-swap', 'garden', '3 7 2/4 0 6/8 5 1', 52],
    ['head-start', 'harbour', '1 2 3 4/7 6 14 10/13 12 9 0/11 8 5 15', 63],
    ['forest-square', 'forest', '4 15 2 8/6 7 13 5/11 14 0 12/9 3 1 10', 82],
    ['cat-square', 'cat', '14 9 12 8/7 4 13 15/3 1 10 11/6 5 0 2', 99],
    ['balloons-trap', 'balloons', '15 5 11 4/7 9 3 13/10 14 6 2/0 8 1 12', 113],
    ['railway-square', 'railway', '7 6 13 9/10 14 2 8/5 0 11 12/1 4 15 3', 131],
  ]),
  oblongs: stages(timed(950, true), [
    ['two-rows', 'railway', '0 1 4 5/7 3 6 2', 36],
    ['cat-upright', 'cat', '8 4 7/3 1 6/10 9 0/11 2 5', 57],
    ['two-columns', 'harbour', '4 6/9 3/8 5/7 0/1 2', 67],
    ['reef-wide', 'reef', '8 6 3 7/4 10 5 2/0 11 9 1', 77],
    ['balloons-tall', 'balloons', '2 10 5/9 13 6/7 3 4/8 14 12/1 0 11', 99],
    ['garden-wide', 'garden', '2 0 7 13 1/4 6 11 12 9/5 3 10 8 14', 113],
    ['forest-traps', 'forest', '11 19 7 12/8 10 2 3/16 6 17 5/18 0 13 14/9 1 4 15', 145],
    ['penguins-tall', 'penguins', '11 7 9 3/5 2 0 13/19 12 4 10/20 16 8 22/1 17 23 6/15 18 21 14', 187],
  ]),
  limits: stages(limited, [
    ['first-limit', 'harbour', '1 5 2/7 4 3/8 6 0', 8],
    ['penguins-rounds', 'penguins', '1 3 6/5 0 8/4 2 7', 10],
    ['railway-trail', 'railway', '2 10 3 4/1 0 6 8/5 14 7 11/9 13 15 12', 12],
    ['step-aside', 'cat', '2 3 8/1 6 5/0 4 7', 14],
    ['reef-aside', 'reef', '5 1 3/0 6 8/2 7 9/4 10 11', 16],
    ['garden-aside', 'garden', '0 7 2 3/1 6 8 4/5 13 11 12/10 9 14 15', 18],
    ['forest-knot', 'forest', '3 6 0/1 5 7/2 4 8', 20],
    ['savanna-knot', 'savanna', '5 1 7 2/9 6 3 0/14 15 10 4/13 12 11 8', 24],
  ]),
  unnumbered: stages(timed(1100, false), [
    ['cat-by-eye', 'cat', '2 6 1/5 3 4/8 0 7', 45],
    ['penguins-by-eye', 'penguins', '6 5 3/11 2 4/10 8 1/7 9 0', 66],
    ['savanna-by-eye', 'savanna', '14 6 3/1 4 2/8 9 12/5 11 10/0 7 13', 88],
    ['railway-by-eye', 'railway', '15 11 10 8/3 14 9 7/2 12 5 4/13 0 1 6', 104],
    ['harbour-by-eye', 'harbour', '14 8 13 6/7 0 4 1/5 10 11 15/12 3 2 9', 126],
    ['jungle-by-eye', 'jungle', '18 10 0 6/1 7 17 8/4 12 14 19/9 13 15 16/2 11 5 3', 155],
    ['reef-by-eye', 'reef', '15 14 12 8/4 1 18 5/7 2 17 11/3 13 22 20/9 0 19 6/23 16 21 10', 197],
    ['space-by-eye', 'space', '9 20 2 0 4/16 11 22 15 12/13 14 23 17 10/8 3 21 5 19/18 24 1 7 6', 227],
  ]),
};
