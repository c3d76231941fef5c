import { RUN_FORMAT } from '../../src/core/fields.ts';
import { type Entry, writeLog } from '../../src/core/log.ts';
import { afterEntry, afterTick, type Playhead, startPlayhead } from '../../src/core/playhead.ts';
import { Random } from '../../src/core/random.ts';
import type { Run } from '../../src/core/run.ts';
import type { BoardSpec } from '../../src/games/mines/rules/geometry.ts';
import { COVERED, DIG, MARK, rules as mines, moveOf } from '../../src/games/mines/rules/rules.ts';
import { givenSetup } from '../../src/games/mines/rules/setup.ts';
import { dealClassic } from '../../src/games/mines/solver/dealing/classic.ts';
import { squareShape } from '../../src/games/slide/rules/geometry.ts';
import { pushNumber, rules as slide } from '../../src/games/slide/rules/rules.ts';
import { shuffledBoard } from '../../src/games/slide/solver/deal.ts';
import { levelOf } from '../../src/games/snake/rules/mixes.ts';
import { PILOTED, type State, rules as snake } from '../../src/games/snake/rules/rules.ts';
import { perfectGame } from '../../src/games/snake/solver/autopilot/perfect-game.ts';

const SIDE = 10;

const runOf = (
  game: string,
  rules: number,
  setup: unknown,
  entries: Entry[],
  time = entries[entries.length - 1].at,
): Run => ({
  format: RUN_FORMAT,
  id: `long-${game}`,
  game,
  rules,
  purpose: { kind: 'free' },
  counts: true,
  setup,
  log: writeLog(entries),
  time,
});

const paced = (actions: number[]): Entry[] => actions.map((action, index) => ({ at: 300 * index, action }));

/** A game of random pushes on the largest board. */
export function longSlide(pushes: number): Run {
  const random = new Random(pushes);
  const setup = { tiles: shuffledBoard(squareShape(SIDE), random).tiles };
  const actions: number[] = [];
  for (let state = slide.start(setup); actions.length < pushes; ) {
    const action = pushNumber('UDLR'[random.below(4)].repeat(random.between(1, SIDE - 1)));
    const next = slide.apply(state, action);
    if (next) actions.push(action);
    state = next ?? state;
  }
  return runOf('slide', slide.version, setup, paced(actions));
}

/** A field that is won cell by cell in any order, with a flag on each mine. */
export function longMines(spec: BoardSpec): Run {
  const random = new Random(1);
  const board = dealClassic(spec, 0, random);
  const setup = givenSetup(board);
  const actions: number[] = [];
  let state = mines.start(setup);
  for (const cell of [0, ...random.shuffle([...board.mines.keys()])]) {
    if (state.cells[cell] !== COVERED || mines.status(state) === 'won') continue;
    actions.push(moveOf(board.mines[cell] ? MARK : DIG, cell));
    state = mines.apply(state, actions[actions.length - 1]) ?? state;
  }
  return runOf('mines', mines.version, setup, paced(actions));
}

/** The autopilot fills the largest field but for a few cells, where the player takes over and crashes. */
export function longSnake(): Run {
  const setup = { ...levelOf([], { width: 40, height: 40 }, 'fast'), seed: 1 };
  const entries: Entry[] = [];
  let head = startPlayhead(snake, setup);
  const play = (action: number): void => {
    const entry = { at: head.time, action };
    const next = afterEntry(snake, head, entry);
    if (next) entries.push(entry);
    head = next ?? head;
  };
  const tick = (): void => {
    head = afterTick(snake, head, Number.POSITIVE_INFINITY) as Playhead<State>;
  };
  for (const meal of perfectGame(head.state)) {
    if (head.state.score === 1550) break;
    for (const heading of meal) {
      play(PILOTED + heading);
      tick();
    }
  }
  play(head.state.heading);
  while (head.tick) tick();
  return runOf('snake', snake.version, setup, entries, head.time);
}
