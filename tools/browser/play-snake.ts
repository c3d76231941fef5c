import assert from 'node:assert/strict';
import { RUN_FORMAT } from '../../src/core/fields.ts';
import { type Entry, HELP, writeLog } from '../../src/core/log.ts';
import type { Run } from '../../src/core/run.ts';
import { ACROSS, DOWNWARD, NOWHERE, neighbour, RIGHT } from '../../src/games/snake/rules/geometry.ts';
import { SOLID } from '../../src/games/snake/rules/reach.ts';
import { PILOTED, rules, type State } from '../../src/games/snake/rules/rules.ts';
import { type Setup, stepLength } from '../../src/games/snake/rules/setup.ts';
import { perfectGame } from '../../src/games/snake/solver/autopilot/perfect-game.ts';
import type { Player } from './player.ts';

export const SNAKE_SAVES = 'pocket-classics:save:snake:';
export const SWIPE_LENGTH = 40;
/** Under the length of a step, so that none is missed. */
const TIME_SLICE = 90;
const LONGEST_STEP = 1000;
const UNREACHED = 4;

/** The first step of a shortest free way to food or a key, else any free step. It pushes no crate. */
export function towardsFood(state: State): number {
  const { field, body, heading } = state;
  const goals = [...state.food, ...state.keys];
  // For each cell that is reached or solid, the first step of the way to it.
  const firsts = new Int8Array(field.width * field.height).fill(UNREACHED);
  for (const cells of [body, ...SOLID.map((thing) => state[thing])]) for (const cell of cells) firsts[cell] = NOWHERE;
  const queue = [body[0]];
  for (const cell of queue) {
    if (goals.includes(cell)) return firsts[cell];
    for (let way = 0; way < 4; way++) {
      const next = neighbour(field, cell, way);
      if (firsts[next] !== UNREACHED) continue;
      firsts[next] = cell === body[0] ? way : firsts[cell];
      queue.push(next);
    }
  }
  return firsts[queue[1]] ?? heading;
}

/** The run that the autopilot has made by the time that the snake is `length` cells long. */
export function pilotedRun(setup: Setup, length: number): Run<Setup> {
  const entries: Entry[] = [PILOTED + RIGHT, HELP].map((action) => ({ at: 0, action }));
  const start = rules.start(setup);
  let {
    heading,
    body: { length: grown },
  } = start;
  let time = 0;
  for (const meal of perfectGame(start)) {
    for (const next of meal) {
      if (next !== heading) entries.push({ at: time, action: PILOTED + next, byApp: true });
      heading = next;
      time += stepLength(setup.speed, grown - start.body.length);
    }
    if (++grown === length) break;
  }
  return {
    format: RUN_FORMAT,
    id: 'piloted',
    game: 'snake',
    rules: 1,
    purpose: { kind: 'free' },
    counts: true,
    setup,
    log: writeLog(entries),
    time,
  };
}

/** Opens a run as the saved game. */
export async function openSaved(player: Player, run: Run): Promise<void> {
  await player.visit('#/');
  const save = [SNAKE_SAVES + run.id, JSON.stringify({ ...run, savedAt: Date.now() })];
  await player.page.evaluate(([key, value]) => localStorage.setItem(key, value), save);
  await player.visit('#/snake');
}

/** Runs in the page. */
export const storedUnder = (prefix: string): string =>
  Object.entries(localStorage).find(([key]) => key.startsWith(prefix))?.[1];

export async function savedRun({ page }: Player): Promise<Run<Setup>> {
  return JSON.parse(await page.evaluate(storedUnder, SNAKE_SAVES));
}

export const headOf = ({ page }: Player): Promise<string | null> => page.getAttribute('canvas', 'data-head');

/** With time stopped: lets the snake take one step, and returns where its head is then. */
export async function takeStep(player: Player): Promise<string | null> {
  const from = await headOf(player);
  for (let time = 0; (await headOf(player)) === from && (await player.status()) === 'playing'; time += TIME_SLICE) {
    assert(time < LONGEST_STEP, `The snake stays at ${from}.`);
    await player.page.clock.runFor(TIME_SLICE);
  }
  return headOf(player);
}

/** One stroke through the headings, without lifting the finger. */
export async function swipe(player: Player, headings: number[], over = 'canvas'): Promise<void> {
  const points = [await player.centreOf(over)];
  for (const heading of headings) {
    const { x, y } = points[points.length - 1];
    points.push({ x: x + ACROSS[heading] * SWIPE_LENGTH, y: y + DOWNWARD[heading] * SWIPE_LENGTH });
  }
  await player.swipe(points[0], ...points.slice(1));
}

/** Plays a ready field that has edges to its end, by touch: so many meals, and then straight on into a crash. */
export async function playSnake(player: Player, meals = 1): Promise<void> {
  await player.until('ready');
  let state = rules.start((await savedRun(player)).setup);
  const { width, height } = state.field;
  await player.stopTime();
  await player.tap('canvas');
  for (let steps = 0; state.score < meals && state.status !== 'lost'; steps++) {
    assert(steps < meals * width * height, 'The snake does not reach its food.');
    const heading = towardsFood(state);
    if (heading !== state.heading) await swipe(player, [heading]);
    await takeStep(player);
    state = rules.ticks.step({ ...state, turns: [heading] });
  }
  for (let steps = 0; (await player.status()) === 'playing'; steps++) {
    assert(steps < Math.max(width, height), 'The snake meets no edge.');
    await takeStep(player);
  }
  await player.page.clock.resume();
}
