import './result.css';
import * as v from 'valibot';
import { isSuccess, ofLevel, type Result } from '../../core/result.ts';
import type { Listing } from '../../platform/storage/listing.ts';
import { defineSetting } from '../../platform/storage/settings.ts';
import { button } from '../../ui/controls/buttons.ts';
import { AGAIN, FORWARD, icon, PLUS, SEND, TRAIL, UNDO, WATCH } from '../../ui/controls/icons.ts';
import { type Child, el } from '../../ui/dom/elements.ts';
import type { MakeSummary, Summary } from '../../ui/game/play.ts';
import { t } from '../../ui/locales/index.ts';
import { navigate } from '../../ui/navigation/history.ts';
import { openSheet, type Sheet } from '../../ui/sheets/sheet.ts';
import { protectData } from '../install/protect-data.ts';
import { goToPath } from '../path/stops.ts';
import { describePerformance, isPlainLoss } from '../wording/results.ts';
import { prepareChallenge } from './challenge.ts';
import { canUndoLoss } from './commands.ts';
import { celebrate } from './confetti.ts';
import { medalNews, nextStepOfDay } from './day-result.ts';
import { makeRoomFor } from './make-room.ts';
import { headlineOf, newsOf, remark } from './result-news.ts';
import type { NextRun, RunOnScreen } from './run-on-screen.ts';
import { newGifts, nextStepOfPath, stageNews } from './stage-result.ts';

/** Whoever plays for the figures wants them after every game. */
const detailsOpenSetting = defineSetting('detailsOpen', v.boolean(), false);

function detailsOf(parts: Child[]): Child {
  if (!parts.some(Boolean)) return undefined;
  const details = el('details.details', el('summary', t.result.details, icon(FORWARD)), el('div', ...parts));
  // At the click, as `toggle` comes later and may find the sheet gone.
  details.children('summary').on('click', () => detailsOpenSetting.set(!details.prop('open')));
  return details.prop('open', detailsOpenSetting.get());
}

function lesserActions(shown: RunOnScreen, next: NextRun, result: Result, newGame?: JQuery): JQuery {
  const { card, game, runner } = shown;
  const { run, signal } = runner;
  const share = prepareChallenge(card, game, { ...run, origin: result.origin }, result, signal);
  const replay = `#/replay?run=${run.id}${result.outcome === 'lost' ? '&at=mistake' : ''}`;
  return el(
    '.key-row',
    button(t.result.review, () => navigate(replay), WATCH).attr('data-item', 'review'),
    run.stage
      ? button(t.home.path, () => goToPath(card.id), TRAIL).attr('data-item', 'path')
      : !result.match && button(t.result.share, share, SEND).attr('data-item', 'share'),
    canUndoLoss(shown) && button(t.game.undo, () => next.undoLoss(), UNDO).attr('data-action', 'undo'),
    newGame,
  );
}

export interface ResultFacts {
  result: Result;
  /** All that are known, this one among them. */
  results: Listing<Result>;
  makeSummary?: MakeSummary;
  /** It goes in above the keys, which therefore stay where they are. */
  advice?: Promise<JQuery | undefined>;
}

export function openResultSheet(
  shown: RunOnScreen,
  next: NextRun,
  { result, results, makeSummary, advice }: ResultFacts,
): Sheet {
  const { runner, stop } = shown;
  const { rival, stage } = runner.run;
  const onward = stop ? nextStepOfPath(stop, next, result) : nextStepOfDay(shown, next, results);
  const parNews = stage ? stageNews(result) : medalNews(result);
  const newGame = (label: string, path?: string): JQuery =>
    button(label, () => next.playAgain(), path).attr('data-action', 'new');
  let summary: Summary = {};
  const sheet = openSheet({ title: headlineOf(result, rival), signal: runner.signal, modal: false }, ({ signal }) => {
    // A lesson has said all that there is to say.
    if (!stop?.stage.startLesson)
      summary = makeSummary?.(ofLevel(results.items, result.game, result.level), signal) ?? {};
    return [
      el('p.news', ...parNews, ...newsOf(result, results, rival), runner.isAtStepLimit && remark(t.result.stepLimit)),
      stop && newGifts(stop, result, results.items),
      ...(summary.lead ?? []),
      detailsOf(summary.details ?? []),
      lesserActions(
        shown,
        next,
        result,
        onward && newGame(stage ? t.path.again : t.game.newShort, stage ? AGAIN : PLUS),
      ),
      (onward?.attr('data-item', 'onward') ?? newGame(stage ? t.path.tryAgain : t.result.playAgain)).addClass(
        'primary',
      ),
    ];
  });
  sheet.element.addClass('result');
  void advice?.then((line) => line?.insertBefore(sheet.element.find('.details, .key-row').first()));
  if (!isPlainLoss(result))
    sheet.element
      .find('h2')
      .first()
      .after(el('strong', describePerformance(result)));
  makeRoomFor(sheet, shown, summary.subjects);
  return sheet;
}

/** What happens once for a result, and not when its sheet is opened again. `sheet` is missing where another was up. */
export function greetResult(result: Result, sheet: Sheet | undefined, signal: AbortSignal): void {
  const news = sheet?.element.find('.cheered').first();
  if (news?.length) celebrate(news);
  if (isSuccess(result)) protectData(signal);
}
