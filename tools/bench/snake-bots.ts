import { RUN_FORMAT } from '../../src/core/fields.ts';
import { type Entry, writeLog } from '../../src/core/log.ts';
import { afterEntry, afterTick, type Playhead, startPlayhead } from '../../src/core/playhead.ts';
import { Random } from '../../src/core/random.ts';
import type { Run } from '../../src/core/run.ts';
import { HEADINGS, RIGHT } from '../../src/games/snake/rules/geometry.ts';
import { rules, type State } from '../../src/games/snake/rules/rules.ts';
import type { Setup } from '../../src/games/snake/rules/setup.ts';
import { Ground, stepped } from '../../src/games/snake/solver/escape/ground.ts';
import { towardsFood } from '../browser/play-snake.ts';

export interface Habits {
  /** The share of steps on which it does not steer, and that on which it makes two turns at random. */
  dozes?: number;
  fumbles?: number;
  /** Up to this length it makes no mistake and keeps its tail in reach. */
  carefulUntil?: number;
}

/** A careful bot that has not eaten for so many steps a cell is going round in circles, and takes its chances. */
const PATIENCE = 2;

/** A whole game by a bot that makes for the food, with a player's faults. */
export function botRun(setup: Setup, { dozes = 0, fumbles = 0, carefulUntil = 0 }: Habits = {}): Run<Setup> {
  const random = new Random(setup.seed);
  const entries: Entry[] = [];
  let head = startPlayhead(rules, setup);
  const ground = new Ground(head.state.field);
  const play = (action: number): void => {
    const entry = { at: head.time, action };
    const next = afterEntry(rules, head, entry);
    if (next) entries.push(entry);
    head = next ?? head;
  };
  const choose = (state: State): number[] => {
    const greedy = towardsFood(state);
    const isPatient = state.steps - (state.meals[0] ?? 0) < PATIENCE * setup.width * setup.height;
    if (state.body.length < carefulUntil && isPatient) {
      const choices = [greedy, state.heading, ...random.shuffle([...HEADINGS])];
      return [choices.find((heading) => ground.isClear(stepped(state, heading))) ?? greedy];
    }
    if (random.fraction() < dozes) return [];
    return random.fraction() < fumbles ? [random.below(4), random.below(4)] : [greedy];
  };
  play(RIGHT);
  while (head.tick) {
    head = afterTick(rules, head, Number.POSITIVE_INFINITY) as Playhead<State>;
    if (head.tick && head.state.turns.length === 0) choose(head.state).forEach(play);
  }
  const run = { format: RUN_FORMAT, id: `bot-${setup.seed}`, game: 'snake', rules: rules.version } as const;
  return { ...run, purpose: { kind: 'free' }, counts: true, setup, log: writeLog(entries), time: head.time };
}
