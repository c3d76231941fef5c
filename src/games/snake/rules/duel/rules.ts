import { Random } from '../../../../core/random.ts';
import type { Match, Move, Status, Tally } from '../../../../core/rules.ts';
import { HEADINGS, NOWHERE, neighbour } from '../geometry.ts';
import { layOut } from '../layout.ts';
import { ROUNDS_TO_WIN, type Setup, stepLength } from '../setup.ts';
import {
  AIMED,
  aimedTurns,
  type Crash,
  canQueue,
  type Duel,
  movedOn,
  type Round,
  type Snake,
  type State,
  snakesOf,
  withMeal,
} from '../state.ts';
import { applesFor } from './food.ts';
import { oppositeSnake, SEATS } from './seats.ts';

export type DuelState = State & { duel: Duel };

/** The second snake's moves are its headings plus this. */
const SECOND_SEAT = 12;
/** A round that lasts so many steps goes to the longer snake. */
export const ROUND_STEPS = 360;
/** With so many drawn rounds the duel ends as it stands. */
export const MOST_DRAWS = 10;
const COUNT_FROM = 3;
/** In milliseconds: a figure of the countdown, and the look at how a round ended. */
const COUNT_LENGTH = 500;
const LOOK_LENGTH = 1500;

export const isDuel = (state: State): state is DuelState => state.duel !== undefined;

export const moveOf = (seat: number, heading: number): Move => seat * SECOND_SEAT + heading;

const countWon = (rounds: readonly Round[], seat?: number): number =>
  rounds.filter(({ winner }) => winner === seat).length;

export const winsIn = (rounds: readonly Round[]): Match['wins'] => [countWon(rounds, 0), countWon(rounds, 1)];

/** The seat with the greater figure, if one has. */
export const leaderBy = ([first, second]: readonly number[]): number | undefined =>
  first === second ? undefined : Number(second > first);

function startRound(setup: Setup, rounds: readonly Round[]): DuelState {
  const state = layOut(setup, new Random(setup.seed));
  const count = rounds.length > 0 ? COUNT_FROM : 0;
  const duel = { second: oppositeSnake(setup, state), rounds, isRoundOver: false, count };
  return { ...state, duel, food: state.food.length > 0 ? state.food : applesFor(state, duel, SEATS) };
}

export const startDuel = (setup: Setup): DuelState => startRound(setup, []);

/** In a countdown only a seat's latest heading counts, so that a restless thumb queues no way into a wall. */
function turnsAfter(snake: Snake, heading: number, isCounting: boolean): readonly number[] | undefined {
  if (isCounting) return aimedTurns(snake, heading);
  return canQueue(snake, heading) ? [...snake.turns, heading] : undefined;
}

/** A duel that starts with an aim counts down to its first round too. */
export function applyInDuel(state: DuelState, move: Move): DuelState | undefined {
  const { status } = state;
  const isAim = move >= AIMED;
  const plainMove = isAim ? move - AIMED : move;
  const seat = Number(plainMove >= SECOND_SEAT);
  const heading = plainMove - seat * SECOND_SEAT;
  const duel = isAim && status === 'ready' ? { ...state.duel, count: COUNT_FROM } : state.duel;
  if (!HEADINGS.includes(heading) || duel.isRoundOver) return undefined;
  const turns = turnsAfter(snakesOf(state)[seat], heading, isAim || duel.count > 0);
  const begun = { ...state, duel, status: 'playing' as const };
  if (!turns) return status === 'ready' ? begun : undefined;
  return seat === 0 ? { ...begun, turns } : { ...begun, duel: { ...duel, second: { ...duel.second, turns } } };
}

/** What a seat runs into when both heads enter their cells at once. A tail that is leaving is safe, whosever it is. */
function crashOf(state: State, cells: readonly number[], seat: number): Crash | undefined {
  const snakes = snakesOf(state);
  const [cell, other] = [cells[seat], 1 - seat];
  const staysOn = (owner: number): boolean =>
    snakes[owner].body.subarray(0, state.food.includes(cells[owner]) ? undefined : -1).includes(cell);
  if (cell === NOWHERE) return 'rim';
  if (state.walls.includes(cell)) return 'wall';
  if (cell === snakes[other].body[0] && cells[other] === snakes[seat].body[0]) return 'headOn';
  if (staysOn(seat)) return 'self';
  if (staysOn(other)) return 'other';
  return cell === cells[other] ? 'headOn' : undefined;
}

function statusAfter({ opponent, rounds: toWin = ROUNDS_TO_WIN }: Setup, rounds: readonly Round[]): Status {
  const wins = winsIn(rounds);
  if (!wins.includes(toWin) && countWon(rounds) < MOST_DRAWS) return 'playing';
  const winner = leaderBy(wins);
  return winner === 0 || (winner === 1 && opponent === 'friend') ? 'won' : 'lost';
}

function endRound(state: DuelState, crashes: Round['crashes']): DuelState {
  const { field, duel, steps } = state;
  const lengths = snakesOf(state).map(({ body }) => body.length);
  const winner = leaderBy(crashes.some(Boolean) ? crashes.map((crash) => Number(!crash)) : lengths);
  const rounds = [...duel.rounds, { winner, crashes, lengths, steps }];
  return { ...state, status: statusAfter(field, rounds), duel: { ...duel, rounds, isRoundOver: true } };
}

function stepBoth(state: DuelState): DuelState {
  const { field, food } = state;
  const snakes = snakesOf(state);
  const steps = state.steps + 1;
  const headings = snakes.map(({ turns, heading }) => turns[0] ?? heading);
  const cells = snakes.map(({ body }, seat) => neighbour(field, body[0], headings[seat]));
  const crashes = SEATS.map((seat) => crashOf(state, cells, seat));
  const eaters = SEATS.filter((seat) => !crashes[seat] && food.includes(cells[seat]));
  const [first, second] = snakes.map(({ body, turns, score, meals }, seat): Snake => {
    const heading = headings[seat];
    if (crashes[seat]) return { body, heading, turns: [], vacated: NOWHERE, score, meals, halt: 'crashed' };
    const eats = eaters.includes(seat);
    const fed = eats ? { score: score + 1, meals: withMeal(meals, steps) } : { score, meals };
    return { ...movedOn(body, cells[seat], eats), ...fed, heading, turns: turns.slice(1) };
  });
  const left = food.filter((apple) => !eaters.some((seat) => cells[seat] === apple));
  const moved = { ...state, ...first, steps, food: left, sprung: [], duel: { ...state.duel, second } };
  if (crashes.some(Boolean) || steps === ROUND_STEPS) return endRound(moved, crashes);
  if (eaters.length === 0) return moved;
  const sprung = applesFor(moved, moved.duel, eaters);
  return { ...moved, food: [...left, ...sprung], sprung };
}

export function stepDuel(state: DuelState): DuelState {
  const { field, duel } = state;
  if (duel.isRoundOver) return { ...startRound(field, duel.rounds), field, status: 'playing' };
  return duel.count > 0 ? { ...state, duel: { ...duel, count: duel.count - 1 } } : stepBoth(state);
}

export function duelTickLength({ field, score, duel }: DuelState): number {
  if (duel.isRoundOver) return LOOK_LENGTH;
  return duel.count > 0 ? COUNT_LENGTH : stepLength(field.speed, score + duel.second.score);
}

export function duelTally({ field, steps, duel: { rounds, isRoundOver } }: DuelState): Tally {
  const moves = rounds.reduce((sum, round) => sum + round.steps, isRoundOver ? 0 : steps);
  return { moves, match: { wins: winsIn(rounds), ...(field.opponent === 'friend' && { isShared: true }) } };
}
