import { expect, it } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { startEngine } from '../../tools/engine/client.ts';
import { tasks } from '../../tools/engine/snake.ts';
import { FEEDERS, walk } from '../games/snake/solver/autopilot/referee.ts';

const move = tasks['snake-move'];
const START = [3, 2, 1, 0].map((x) => [x, 1]);
const request = { task: 'snake-move', game: 1, width: 20, height: 20, body: START, food: [9, 9] };

it('plays interleaved games to the end, and begins anew under a used id', () => {
  const random = new Random(1);
  for (let round = 0; round < 2; round++) {
    const fields = [8, 9, 10].map((width) => ({ width, height: 8, body: START.map(([x]) => width + x) }));
    for (let meal = 0; meal < 76; meal++) {
      fields.forEach((field, game) => {
        const { width, height, body } = field;
        if (body.length === width * height) return;
        const food = FEEDERS['at random'](field, random);
        const point = (cell) => [cell % width, Math.floor(cell / width)];
        const { moves } = move({ game, width, height, body: body.map(point), food: point(food) });
        let head = body[0];
        const way = [...moves].map((letter) => {
          head += { U: -width, D: width, L: -1, R: 1 }[letter];
          return head;
        });
        field.body = walk({ ...field, food }, way);
      });
    }
    expect(fields.map(({ body }) => body.length)).toEqual([64, 72, 80]);
  }
});

it.each([
  [{ width: 41 }, /^width/],
  [{ body: 'snake' }, /^body/],
  [{ body: [] }, /no cells/],
  [{ body: [[20, 1]] }, /body is off the field/],
  [{ body: [[0, -1]] }, /body is off the field/],
  [{ body: [...START, [1, 1]] }, /overlaps/],
  [{ body: [...START, [19, 0]] }, /broken/],
  [{ food: [0, 1] }, /food is on the body/],
  [{ food: [-1, 5] }, /food is off the field/],
  [{ food: [5, 20] }, /food is off the field/],
  [{ food: [1.5, 2] }, /^food/],
])('names the fault in %j', (change, message) => {
  expect(() => move({ ...request, ...change })).toThrow(message);
});

it('answers through the engine process, also after an error', async () => {
  const engine = startEngine();
  try {
    await expect(engine.ask({ ...request, food: [3, 1] })).rejects.toThrow('The food is on the body.');
    expect((await engine.ask({ ...request, food: [6, 1] })).moves).toBe('RRR');
  } finally {
    engine.close();
  }
});
