import { Random } from '../../../../core/random.ts';
import { cellsAlong, NOWHERE, placeOf } from '../../rules/geometry.ts';
import { FIELD_SIDE } from '../../rules/limits.ts';
import { fieldOf, headingsOf, isAnswered, type Problem } from './problem.ts';

/** The free cells that a crop keeps around the snake and its way. */
const MARGIN = 3;
/** A crop that keeps more of the field than this is not worth its new rim. */
const MOST_KEPT = 0.75;
/** A field whose sides differ by more would fit the screen badly with them swapped. */
const NEARLY_SQUARE = 3;
const MOST_DRAWS = 20;

interface Reshaping {
  width: number;
  height: number;
  place(x: number, y: number): number[];
  heading(heading: number): number;
}

/** Food and walls that fall outside the new field are left out. */
function reshaped(problem: Problem, { width, height, place, heading }: Reshaping): Problem {
  const field = fieldOf(problem);
  const move = (cell: number): number => {
    const [x, y] = place(...placeOf(field, cell));
    return cell === NOWHERE || x < 0 || y < 0 || x >= width || y >= height ? NOWHERE : y * width + x;
  };
  const turn = (digits: string): string => headingsOf(digits).map(heading).join('');
  const { mix } = problem;
  return {
    ...problem,
    ...(mix && {
      mix: {
        ...mix,
        food: mix.food.map(move),
        keys: mix.keys.map(move),
        gates: mix.gates.map(move),
        crates: mix.crates.map(move),
        poison: mix.poison.map(move),
        bearings: turn(mix.bearings),
      },
    }),
    width,
    height,
    portals: problem.portals.map(move),
    walls: problem.walls.map(move).filter((wall) => wall !== NOWHERE),
    food: move(problem.food),
    head: move(problem.head),
    body: turn(problem.body),
    way: turn(problem.way),
  };
}

function spanAround(places: number[], side: number): [first: number, length: number] {
  const first = Math.max(0, Math.min(...places) - MARGIN);
  const length = Math.max(FIELD_SIDE.least, Math.min(side, Math.max(...places) + MARGIN + 1) - first);
  return [Math.min(first, side - length), length];
}

/** The part of the field around the snake and its way. Undefined where that is most of it, or its far parts matter. */
export function cropped(problem: Problem): Problem | undefined {
  if (problem.mode !== 'classic' && problem.mode !== 'walls') return undefined;
  const field = fieldOf(problem);
  const cells = [problem.body, problem.way].flatMap((digits) => cellsAlong(field, problem.head, headingsOf(digits)));
  const along = (axis: number): number[] => cells.map((cell) => placeOf(field, cell)[axis]);
  const [left, width] = spanAround(along(0), field.width);
  const [top, height] = spanAround(along(1), field.height);
  if (width * height > MOST_KEPT * field.width * field.height) return undefined;
  return reshaped(problem, { width, height, place: (x, y) => [x - left, y - top], heading: (heading) => heading });
}

/** Mirrored or turned by the seed. Further food does not follow the mirror, so it is drawn until the answer holds. */
export function mirrored(problem: Problem, seed: number): Problem {
  const random = new Random(seed);
  const [flipsAcross, flipsUpright, maySwap] = [0, 1, 2].map(() => random.below(2) === 1);
  const { width, height } = problem;
  const swaps = maySwap && Math.abs(width - height) <= NEARLY_SQUARE;
  const image = reshaped(problem, {
    width: swaps ? height : width,
    height: swaps ? width : height,
    place(x, y) {
      const flipped = [flipsAcross ? width - 1 - x : x, flipsUpright ? height - 1 - y : y];
      return swaps ? flipped.reverse() : flipped;
    },
    heading(heading) {
      const flipped = (heading % 2 === 1 ? flipsAcross : flipsUpright) ? heading ^ 2 : heading;
      return swaps ? 3 - flipped : flipped;
    },
  });
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    const drawn = { ...image, chance: random.uint32() };
    if (isAnswered(drawn)) return drawn;
  }
  return problem;
}
