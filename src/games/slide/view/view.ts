import $ from 'jquery';
import { playSound } from '../../../platform/audio.ts';
import { menuItem } from '../../../ui/controls.ts';
import { copyText } from '../../../ui/copy.ts';
import { el } from '../../../ui/dom.ts';
import type { Host, View } from '../../../ui/game.ts';
import { COPY, PLAY } from '../../../ui/icons.ts';
import { announce } from '../../../ui/toast.ts';
import { writePosition } from '../notation.ts';
import { dressBoard, type SavedView } from '../pictures/dress.ts';
import { isSolved, type Move, sizeOf, tileMovedBy } from '../position.ts';
import { movesBetween, type Setup, type State } from '../rules.ts';
import { t } from '../texts/index.ts';
import { Board } from './board.ts';
import { Coach } from './coach.ts';
import { pasteItem } from './imports.ts';
import { Input } from './input.ts';
import { showShuffle } from './shuffling.ts';
import { sidePanel } from './side.ts';
import { summary } from './summary.ts';

const KNOCK = { pitch: 340, to: 170, length: 0.06, wave: 'triangle' } as const;

/** The latest game's start, so that a board that is restarted untouched is not shuffled again. */
let latestStart = '';

function describePush(before: State, after: State, push: string): string {
  const size = sizeOf(after.tiles);
  const gap = after.tiles.indexOf(0);
  const way = t.ways[push[0] as Move];
  const moved = push.length > 1 ? t.pushed(push.length, way) : t.slid(tileMovedBy(before.tiles, push), way);
  return `${moved} ${t.gapAt(Math.floor(gap / size) + 1, (gap % size) + 1)}`;
}

export function createView(stage: JQuery, host: Host<Setup, State>): View<State> {
  const { signal, isReplay } = host;
  const { setup, origin } = host.run;
  const board = new Board(sizeOf(setup.tiles), signal);
  const table = el('.slide-table', board.element).toggleClass('watched', isReplay);
  stage.addClass('slide-stage').append(table);
  const saved = { hasRefusedNumbers: (host.savedView as Partial<SavedView> | undefined)?.hasRefusedNumbers === true };
  const numbers = dressBoard(table, board, host, saved);

  const start = writePosition(setup.tiles);
  const isShuffled = (origin === 'dealt' || origin === 'daily') && start !== latestStart;
  latestStart = start;

  const focus = (): void => board.grid[0].focus();
  const coach = new Coach(host, board, (isSolving) => {
    if (table.find('.slide-side :focus').length > 0) focus();
    table.toggleClass('solving', isSolving);
  });
  const stop = (): void => coach.stop();
  const input = isReplay ? undefined : new Input(host, board, stop);
  if (input) table.append(sidePanel(board, numbers, stop, signal));

  return {
    board: board.element,
    focus,
    remember: () => saved,
    hint: () => coach.hint(),

    draw(state, change) {
      if ('previous' in change) {
        const push = movesBetween(change.previous, state);
        if (change.cause === 'undo') stop();
        coach.follow(push);
        board.slide(state.tiles, push[0], input?.dragged);
        if (input) playSound(KNOCK);
        if (input && !coach.isSolving) announce(describePush(change.previous, state, push));
      } else if (change.cause === 'deal' && isShuffled && !$.fx.off)
        void host.busy(showShuffle(board, state.tiles, signal));
      else board.place(state.tiles);
      board.showSolved(isSolved(state.tiles), change.cause === 'move');
    },

    menuItems() {
      const isOver = host.phase === 'won';
      const copyPosition = (): void => void copyText(isOver ? start : writePosition(host.state.tiles), signal);
      const help = [
        menuItem(t.solveForMe, () => coach.solve(), PLAY),
        menuItem(t.copySolution, () => coach.copySolution(), COPY),
      ];
      return [...(isOver ? [] : help), menuItem(t.copyPosition, copyPosition, COPY), pasteItem(host)];
    },
    summary: (results, sheetSignal) => [summary(host, results, sheetSignal)],
    showMoment: (moment) => board.markMoment(moment?.places),
  };
}
