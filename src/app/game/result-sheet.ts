import { dailyStreak, firstTries } from '../../core/daily.ts';
import { localDay } from '../../core/day.ts';
import { beats, isRanked, isSuccess, ofLevel, type Result } from '../../core/result.ts';
import type { Rival } from '../../core/run.ts';
import { levelStats } from '../../core/stats.ts';
import { badge, barButton, button } from '../../ui/controls.ts';
import { type Child, el } from '../../ui/dom.ts';
import { navigate } from '../../ui/history.ts';
import { AGAIN, CHECK, CUP, FLAME, LEVELS, SEND, UNDO, WATCH } from '../../ui/icons.ts';
import { openSheet, type Sheet } from '../../ui/sheet.ts';
import { prepareChallenge } from '../challenge.ts';
import { formatFigure } from '../figure.ts';
import { homeTexts } from '../home/texts/index.ts';
import { describePerformance, unrankedReason } from '../wording.ts';
import type { GameScreen } from './screen.ts';
import type { Table } from './table.ts';
import { gameTexts as t } from './texts/index.ts';

const remark = (text: string): JQuery => el('span.soft', text);

/** What is new about a result, among all that are known. */
function news(result: Result, results: readonly Result[], rival?: Rival): Child[] {
  const { best, streak } = levelStats(ofLevel(results, result.game, result.level));
  const days =
    result.origin === 'daily' && isSuccess(result) ? dailyStreak(firstTries(results), localDay(new Date())) : 0;
  const reason = unrankedReason(result);
  const isRecord = best?.id === result.id;
  const toBeat = rival?.who === 'friend' && isSuccess(rival) ? describePerformance(rival) : undefined;
  return [
    isRecord && badge(t.result.record, CUP),
    days > 0 && badge(homeTexts.dayStreak(days), FLAME),
    days === 0 && isRanked(result) && streak > 1 && badge(t.result.winStreak(streak), FLAME),
    rival &&
      toBeat &&
      (beats(result, rival) ? badge(t.result.beatRival(toBeat), CHECK) : remark(t.result.rivalAhead(toBeat))),
    isSuccess(result) && !toBeat && reason && remark(t.result.noRecord(reason)),
    isSuccess(result) && !reason && !isRecord && best && remark(t.result.best(formatFigure(best))),
  ];
}

export function openResultSheet(screen: GameScreen, table: Table, result: Result, results: readonly Result[]): Sheet {
  const { run, view } = table;
  const hasScore = result.score !== undefined;
  const title = result.outcome === 'won' ? t.result.won : hasScore ? t.game.result : t.result.lost;
  const canUndoLoss = result.outcome === 'lost' && screen.game.undo !== undefined;
  const sheet = openSheet({ title, signal: table.signal, modal: false }, ({ signal }) => [
    el('p.news', ...news(result, results, run.rival)),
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
