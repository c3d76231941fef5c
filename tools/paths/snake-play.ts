import { type Entry, writeLog } from '../../src/core/log.ts';
import { isOver } from '../../src/core/rules.ts';
import { isOpen, rules, type State } from '../../src/games/snake/rules/rules.ts';
import { type BotName, type Setup, stepLength } from '../../src/games/snake/rules/setup.ts';
import { BOT_NAMED, botMove } from '../../src/games/snake/solver/bots/bots.ts';

/** A turn that ends the game if it comes one step late counts as so many. */
const LAST_MOMENT = 3;

/** The first seat's heading for the coming step, or nothing between rounds. */
type Steering = (state: State) => number | undefined;

export interface Played {
  isWon: boolean;
  log: string;
  time: number;
  /** The turns, with those at the last moment counted thrice, and each weighed by the speed against Steady. */
  demand: number;
}

/** Plays a setup to its end, with its bot in the second seat if it has one. */
function play(setup: Setup, steer: Steering): Played {
  const entries: Entry[] = [];
  let state = rules.start(setup);
  let [time, demand] = [0, 0];
  const act = (action: number | undefined): boolean => {
    const next = action === undefined ? undefined : rules.apply(state, action);
    if (action === undefined || !next) return false;
    state = next;
    entries.push({ at: time, action });
    return true;
  };
  act(steer(state) ?? state.heading);
  while (!isOver(state.status)) {
    const length = rules.ticks.length(state) ?? 0;
    if (state.turns.length === 0 && act(steer(state)))
      demand += ((isOpen(state, state.heading) ? 1 : LAST_MOMENT) * stepLength('classic', 0)) / length;
    if (setup.opponent) act(botMove(BOT_NAMED[setup.opponent as BotName], state, 1));
    time += length;
    state = rules.ticks.step(state);
  }
  return { isWon: state.status === 'won', log: writeLog(entries), time, demand: Math.round(demand) };
}

export const playHeadings = (setup: Setup, headings: readonly number[]): Played =>
  play(setup, ({ steps }) => headings[steps]);

/** The Hard bot stands in for the player. */
export const playDuel = (setup: Setup): Played => play(setup, (state) => botMove(BOT_NAMED.hard, state, 0));
