import { isSuccess, ofLevel, type Result } from '../../core/result.ts';
import { barButton, button } from '../../ui/controls.ts';
import { el } from '../../ui/dom.ts';
import { navigate } from '../../ui/history.ts';
import { AGAIN, LEVELS, SEND, UNDO, WATCH } from '../../ui/icons.ts';
import { openSheet, type Sheet } from '../../ui/sheet.ts';
import { prepareChallenge } from '../challenge.ts';
import { describePerformance } from '../wording.ts';
import { newsOf, remark } from './result-news.ts';
import type { GameScreen } from './screen.ts';
import type { Table } from './table.ts';
import { gameTexts as t } from './texts/index.ts';

export function openResultSheet(screen: GameScreen, table: Table, result: Result, results: readonly Result[]): Sheet {
  const { run, view } = table;
  const hasScore = result.score !== undefined;
  const title = result.outcome === 'won' ? t.result.won : hasScore ? t.game.result : t.result.lost;
  const canUndoLoss = result.outcome === 'lost' && screen.game.undo !== undefined && table.canUndo;
  const sheet = openSheet({ title, signal: table.signal, modal: false }, ({ signal }) => [
    el('p.news', ...newsOf(result, results, run.rival), table.isAtStepLimit && remark(t.result.stepLimit)),
    ...(view.summary?.(ofLevel(results, result.game, result.level), signal) ?? []),
    el(
      '.key-row',
      barButton(t.result.replay, () => navigate(`#/replay?run=${run.id}`), WATCH),
      canUndoLoss
        ? barButton(t.result.undoAndGoOn, () => screen.undoLoss(), UNDO).attr('data-action', 'undo')
        : isSuccess(result) &&
            barButton(t.result.challenge, prepareChallenge(screen.card, screen.game, run, result, table.signal), SEND),
      barButton(t.result.sameBoard, () => screen.restart(), AGAIN),
      barButton(t.game.newGame, () => screen.chooseLevel(), LEVELS),
    ),
    button(t.result.playAgain, () => screen.playAgain())
      .addClass('primary')
      .attr('data-action', 'new'),
  ]);
  sheet.element.addClass('result');
  if (hasScore || isSuccess(result))
    sheet.element
      .find('h2')
      .first()
      .after(el('strong', describePerformance(result)));
  return sheet;
}
