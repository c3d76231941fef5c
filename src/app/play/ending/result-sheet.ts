import * as v from 'valibot';
import { factsOf, rivalOf, slotOf } from '../../../core/purpose.ts';
import type { Result } from '../../../core/result.ts';
import { isSuccess, ofLevel } from '../../../core/result.ts';
import { defineSetting } from '../../../platform/storage/settings.ts';
import type { Excerpt } from '../../../platform/storage/summary.ts';
import { button } from '../../../ui/controls/buttons.ts';
import { FORWARD, icon, SEND, UNDO, WATCH } from '../../../ui/controls/icons.ts';
import type { Child } from '../../../ui/dom/elements.ts';
import { el } from '../../../ui/dom/elements.ts';
import type { Summary } from '../../../ui/game/play.ts';
import { t } from '../../../ui/locales/index.ts';
import { navigate } from '../../../ui/navigation/history.ts';
import type { Sheet } from '../../../ui/sheets/sheet.ts';
import { openSheet } from '../../../ui/sheets/sheet.ts';
import { askBrowserToKeepData, safariWarning } from '../../install/protect-data.ts';
import { rulesOf } from '../../purposes/list.ts';
import { remark } from '../../purposes/parts.ts';
import type { Ending } from '../../purposes/purpose.ts';
import { describeOutcome, describePerformance, isPlainLoss } from '../../wording/results.ts';
import { withCost } from '../bars/cost.ts';
import { canUndoLoss } from '../wiring/commands.ts';
import { isLesson, type NextRun, type RunOnScreen, showsFigure } from '../wiring/run-on-screen.ts';
import { celebrate } from './confetti.ts';
import { makeRoomFor } from './make-room.ts';
import { prepareChallenge } from './send-challenge.ts';

import './result.css';

/** Whoever plays for the figures wants them after every free game. Other results have news enough of their own. */
const detailsOpenSetting = defineSetting('detailsOpen', v.boolean(), false);

/** On a short screen, Details would open out of sight under the keys. */
function scrollToTopOfSheet(part: HTMLElement): void {
  const body = part.parentElement as HTMLElement;
  body.scrollTop += part.getBoundingClientRect().top - body.getBoundingClientRect().top;
}

function detailsOf(parts: Child[], { runner, isUnmeasured }: RunOnScreen): Child {
  if (!parts.some(Boolean)) return undefined;
  const details = el('details.details', el('summary', t.result.details, icon(FORWARD)), el('div', ...parts));
  details.children('summary').on('click', () => requestAnimationFrame(() => scrollToTopOfSheet(details[0])));
  if (slotOf(runner.run.purpose) !== undefined || isUnmeasured) return details;
  // At the click, as `toggle` comes later and may find the sheet gone.
  details.children('summary').on('click', () => detailsOpenSetting.set(!details.prop('open')));
  return details.prop('open', detailsOpenSetting.get());
}

/** A lesson has said all that there is to say, and a guest has not come to learn. */
const isBrief = (shown: RunOnScreen): boolean =>
  isLesson(shown) || factsOf(shown.runner.run.purpose).isForGuests === true;

/** The keys of every result and then its purpose's, over those that lead on. */
function resultKeys(shown: RunOnScreen, next: NextRun, result: Result, ending: Ending): JQuery {
  const { keys = [], hidesShare, shareLabel = t.result.share, sendsFirst } = ending;
  const { card, game, runner } = shown;
  const { run, signal } = runner;
  const send = !hidesShare && prepareChallenge(card, game, run, result, signal);
  const replay = `#/replay?run=${run.id}${result.outcome === 'lost' ? '&at=mistake' : ''}`;
  const shareKey =
    send && button(sendsFirst ?? shareLabel, send, SEND).attr({ 'data-item': 'share', 'data-action': 'share' });
  const [otherKey, mainKey] = shareKey && sendsFirst ? [undefined, shareKey] : [ending.otherKey, ending.mainKey];
  const lesser = el(
    '.key-row',
    !isBrief(shown) && button(t.result.review, () => navigate(replay), WATCH).attr('data-item', 'review'),
    !sendsFirst && shareKey,
    canUndoLoss(shown) &&
      withCost(button(t.game.undo, () => next.undoLoss(), UNDO).attr('data-action', 'undo'), shown, 'practice'),
    ...keys,
  );
  return el('.result-keys', lesser, el('.onward-keys', otherKey, mainKey.addClass('primary')));
}

export interface ResultFacts {
  result: Result;
  /** Those that bear on this one, which is among them. */
  results: Excerpt;
  /** It goes in above the keys, which therefore stay where they are. */
  advice?: Promise<JQuery | undefined>;
}

export function openResultSheet(shown: RunOnScreen, next: NextRun, { result, results, advice }: ResultFacts): Sheet {
  const { runner, controls } = shown;
  const ending = rulesOf(result.purpose).ending({ shown, next, result, results });
  const { headline, news, gifts } = ending;
  let summary: Summary = {};
  const title = headline ?? describeOutcome(result);
  const sheet = openSheet({ title, signal: runner.signal, modal: false }, ({ signal }) => {
    if (!isBrief(shown)) summary = controls.summary?.(ofLevel(results.items, result.game, result.level), signal) ?? {};
    return [
      el('p.news', ...news, runner.isAtStepLimit && remark(t.result.stepLimit)),
      gifts,
      ...(summary.lead ?? []),
      isSuccess(result) && !isBrief(shown) && safariWarning(runner.signal),
      detailsOf(summary.details ?? [], shown),
      resultKeys(shown, next, result, ending),
    ];
  });
  // The focus waits on the sheet itself, where a screen reader begins with the news.
  sheet.element.addClass('result').on('keydown', ({ key, target, originalEvent }) => {
    if (key !== 'Enter' || originalEvent?.repeat || target !== sheet.element[0]) return undefined;
    sheet.element.find('.onward-keys .primary')[0].click();
    return false;
  });
  if (!isBrief(shown))
    void advice?.then((line) => line?.insertBefore(sheet.element.find('.details, .result-keys').first()));
  // A round's news has both figures, each by its name.
  const isRound = rivalOf(result.purpose)?.from !== undefined;
  if (!isPlainLoss(result) && !result.byApp && !isRound && showsFigure(shown, result))
    sheet.element
      .find('h2')
      .first()
      .after(el('strong', describePerformance(result)));
  makeRoomFor(sheet, shown, summary.subjects);
  return sheet;
}

/** What happens once for a result, and not when its sheet is opened again. `sheet` is missing where another was up. */
export function greetResult(shown: RunOnScreen, result: Result, sheet: Sheet | undefined): void {
  if (sheet?.element.find('.cheered').length && !result.byApp) celebrate(shown.renderer.board, shown.runner.signal);
  if (isSuccess(result)) askBrowserToKeepData();
}
