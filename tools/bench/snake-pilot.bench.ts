import { Random } from '../../src/core/random.ts';
import { startEngine } from '../engine/client.ts';
import { mean, percentile, report } from './report.ts';

type Point = [x: number, y: number];

const STEPS: Record<string, Point> = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };
const GAMES = 100;
const RACES = [
  { side: 10, peer: 1032, most: 1031 },
  { side: 16, peer: 5143, most: 5142 },
  { side: 20, peer: 11_262, most: 10_900 },
];
/** With the races, these make 1,000 games. */
const FURTHER_FIELDS = [
  { width: 8, height: 8, games: 300 },
  { width: 9, height: 9, games: 100 },
  { width: 8, height: 11, games: 100 },
  { width: 10, height: 10, games: 150 },
  { width: 10, height: 16, games: 49 },
  { width: 40, height: 40, games: 1 },
];

const engine = startEngine();
const whole = (value: number): string => Math.round(value).toLocaleString('en');
let played = 0;
let lost = 0;

/** The steps that filled the field. Throws at the first step that breaks a rule. */
async function playGame(width: number, height: number, times: number[]): Promise<number> {
  const game = ++played;
  const random = new Random(game);
  const body = [3, 2, 1, 0].map((x): Point => [x, 1]);
  const taken = new Uint8Array(width * height).fill(1, width, width + 4);
  const cellOf = ([x, y]: Point): number => y * width + x;
  let steps = 0;
  while (body.length < taken.length) {
    let food: Point;
    do food = [random.below(width), random.below(height)];
    while (taken[cellOf(food)]);
    const { moves, ms } = await engine.ask<{ moves: string }>({ task: 'snake-move', game, width, height, body, food });
    times.push(ms);
    if (!moves) throw new Error('The snake did not move.');
    [...moves].forEach((move, index) => {
      const [x, y] = [body[0][0] + STEPS[move][0], body[0][1] + STEPS[move][1]];
      const eats = x === food[0] && y === food[1];
      if (eats !== (index === moves.length - 1)) throw new Error('The moves do not end at the food.');
      if (!eats) taken[cellOf(body.pop() as Point)] = 0;
      if (x < 0 || x >= width || y < 0 || y >= height || taken[cellOf([x, y])]++) throw new Error('The snake crashed.');
      body.unshift([x, y]);
    });
    steps += moves.length;
  }
  return steps;
}

async function playGames(width: number, height: number, games: number): Promise<{ steps: number[]; text: string }> {
  const steps: number[] = [];
  const times: number[] = [];
  for (let count = 0; count < games; count++) {
    try {
      steps.push(await playGame(width, height, times));
    } catch (error) {
      lost++;
      console.log(`Game ${played} on ${width}×${height} was lost. ${error}`);
    }
  }
  const average = mean(steps);
  const error = Math.sqrt(mean(steps.map((value) => (value - average) ** 2)) / (steps.length - 1));
  const spread = steps.length > 1 ? ` ± ${whole(error)}` : '';
  const pace = `${mean(times).toFixed(2)} ms a food, 99th percentile ${percentile(times, 0.99).toFixed(1)} ms`;
  return { steps, text: `${whole(average)}${spread} (${pace})` };
}

for (const { side, peer, most } of RACES) {
  const { steps, text } = await playGames(side, side, GAMES);
  report({
    work: `Steps to fill ${side}×${side}, mean of ${GAMES} games`,
    ours: text,
    beside: `twanvl/snake's cell tree, as published: ${whole(peer)}`,
    target: `at most ${whole(most)}`,
    met: steps.length === GAMES && mean(steps) <= most,
  });
}
for (const { width, height, games } of FURTHER_FIELDS) {
  console.log(`        ${games} × ${width}×${height}: ${(await playGames(width, height, games)).text}`);
}
report({
  work: `Games lost of the ${whole(played)} above`,
  ours: String(lost),
  beside: "twanvl/snake's cell tree, as published: none",
  target: 'none',
  met: lost === 0,
});
engine.close();
