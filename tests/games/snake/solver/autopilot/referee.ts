import { Random } from '../../../../../src/core/random.ts';
import { Pilot } from '../../../../../src/games/snake/solver/autopilot/pilot.ts';

export const pilot = new Pilot();

export function neighbours(cell, { width, height }) {
  const x = cell % width;
  const y = Math.floor(cell / width);
  const cells = [x < width - 1 && cell + 1, x > 0 && cell - 1, y < height - 1 && cell + width, y > 0 && cell - width];
  return cells.filter((other) => other !== false);
}

export function freeCells({ width, height, body }) {
  const taken = new Set(body);
  return Array.from({ length: width * height }, (_, cell) => cell).filter((cell) => !taken.has(cell));
}

/** The body after the way, by the game's rules alone. Throws at the first step that breaks one. */
export function walk(position, way) {
  if (way.indexOf(position.food) !== way.length - 1 || way.length === 0) throw new Error('does not end at the food');
  const trail = position.body.toReversed();
  const taken = new Set(trail);
  let tail = 0;
  for (const cell of way) {
    if (!neighbours(trail.at(-1), position).includes(cell)) throw new Error(`jumps to ${cell}`);
    if (trail.length - tail > 1 && cell === trail.at(-2)) throw new Error(`reverses at ${cell}`);
    if (cell !== position.food) taken.delete(trail[tail++]);
    if (taken.has(cell)) throw new Error(`bites itself at ${cell}`);
    taken.add(cell);
    trail.push(cell);
  }
  return trail.slice(tail).reverse();
}

export function eat(position) {
  const plan = pilot.planMeal(position);
  if (!plan.ok) throw new Error(`${plan.problem} in ${JSON.stringify(position)}`);
  return { body: walk(position, plan.value), steps: plan.value.length };
}

const besideBody = (field, order) => {
  const free = new Set(freeCells(field));
  return order.flatMap((cell) => neighbours(cell, field)).find((cell) => free.has(cell));
};

export const FEEDERS = {
  'at random': (field, random) => random.shuffle(freeCells(field))[0],
  'beside the head': (field) => besideBody(field, field.body),
  'behind the head': (field) => besideBody(field, [...field.body.slice(2), ...field.body]),
  'beside the tail': (field) => besideBody(field, field.body.toReversed()),
  'in the last free cell': (field) => freeCells(field).at(-1),
  'in the tightest hole': (field, random) => {
    const free = random.shuffle(freeCells(field));
    const exits = (cell) => neighbours(cell, field).filter((other) => free.includes(other)).length;
    return free.reduce((tightest, cell) => (exits(cell) < exits(tightest) ? cell : tightest));
  },
};

export function playOut(start, feeder, seed) {
  const random = new Random(seed);
  let { body } = start;
  let steps = 0;
  while (body.length < start.width * start.height) {
    const field = { ...start, body };
    const meal = eat({ ...field, food: feeder(field, random) });
    body = meal.body;
    steps += meal.steps;
  }
  return { filled: new Set(body).size, steps };
}
