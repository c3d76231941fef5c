import { RUN_FORMAT } from '../../src/core/fields.ts';
import { type Entry, writeLog } from '../../src/core/log.ts';
import { afterEntry, afterTick, type Playhead, startPlayhead } from '../../src/core/playhead.ts';
import type { Run } from '../../src/core/run.ts';
import type { DuelState } from '../../src/games/snake/rules/duel/rules.ts';
import { NOWHERE } from '../../src/games/snake/rules/geometry.ts';
import { rules, type State } from '../../src/games/snake/rules/rules.ts';
import type { Setup } from '../../src/games/snake/rules/setup.ts';
import { botMove } from '../../src/games/snake/solver/bots/bots.ts';
import { type Bot, type Sight, waysOn, whimsAt } from '../../src/games/snake/solver/bots/sight.ts';

/** A whole duel between two bots, the first in the player's seat. */
export function playDuel(setup: Setup, bots: readonly [Bot, Bot]): { run: Run<Setup>; end: DuelState } {
  const entries: Entry[] = [];
  let head = startPlayhead(rules, setup);
  const play = (action?: number): void => {
    if (action === undefined) return;
    const entry = { at: head.time, action };
    const next = afterEntry(rules, head, entry);
    if (next) entries.push(entry);
    head = next ?? head;
  };
  play(head.state.heading);
  while (head.tick) {
    for (const [seat, bot] of bots.entries()) play(botMove(bot, head.state, seat));
    head = afterTick(rules, head, Number.POSITIVE_INFINITY) as Playhead<State>;
  }
  const run = { format: RUN_FORMAT, id: `duel-${setup.seed}`, game: 'snake', rules: rules.version } as const;
  const played = { purpose: { kind: 'free' }, counts: true, setup, log: writeLog(entries), time: head.time } as const;
  return { run: { ...run, ...played }, end: head.state as DuelState };
}

/** By cell, the steps to it from a start, around walls and bodies. A tail is on its way out. */
function stepsFrom({ links, walls, bodies }: Sight, start: number): Map<number, number> {
  const barred = new Set([NOWHERE, ...walls, ...bodies.flatMap((body) => [...body.subarray(0, -1)])]);
  const steps = new Map(barred.has(start) ? [] : [[start, 0]]);
  for (const [cell, taken] of steps)
    for (const next of links.subarray(4 * cell, 4 * cell + 4))
      if (!barred.has(next) && !steps.has(next)) steps.set(next, taken + 1);
  return steps;
}

/**
 * The baseline, which shares no search with the bots: the shortest safe way to the food. A step is safe where it leaves
 * room for the whole snake, and safer where the rival's head cannot come to the same cell.
 */
export const shortestWayBot: Bot = (sight) => {
  const { links, food, bodies } = sight;
  const [own, rival] = bodies;
  const costOf = (heading: number): number => {
    const cell = links[4 * own[0] + heading];
    const steps = stepsFrom(sight, cell);
    const isContested = links.subarray(4 * rival[0], 4 * rival[0] + 4).includes(cell);
    const toFood = Math.min(999, ...food.map((apple) => steps.get(apple) ?? 999));
    return 10_000 * Math.max(0, own.length - steps.size) + 1000 * Number(isContested) + toFood;
  };
  const ways = waysOn(sight, whimsAt(sight));
  const costs = ways.map(costOf);
  return ways[costs.indexOf(Math.min(...costs))];
};

/** A stand-in for a child: it makes for the food, but misses one turn in four, whatever lies ahead. */
export const childBot: Bot = (sight) => {
  const whims = whimsAt(sight);
  // The first draws are those of the easy bot and the baseline.
  whims.shuffle([0, 1, 2, 3]);
  return whims.fraction() < 0.25 ? sight.heading : shortestWayBot(sight);
};
