import * as v from 'valibot';
import { idSchema } from '../../core/fields.ts';
import { readLog, UNDO, writeEntry } from '../../core/log.ts';
import type { Purpose } from '../../core/purpose.ts';
import { FREE_PLAY, factsOf, slotOf } from '../../core/purpose.ts';
import type { OpenedRun } from '../../core/replay.ts';
import type { Move } from '../../core/rules.ts';
import { isOver } from '../../core/rules.ts';
import { Runner } from '../../core/runner.ts';
import { childController, onAbort } from '../../core/signal.ts';
import { formatTime } from '../../platform/format.ts';
import { isLoadFailure } from '../../platform/lazy-code.ts';
import { allResults } from '../../platform/storage/results.ts';
import { savesFor, savesOf } from '../../platform/storage/saves.ts';
import { withBusySign } from '../../ui/controls/busy-sign.ts';
import { iconButton } from '../../ui/controls/buttons.ts';
import { MORE } from '../../ui/controls/icons.ts';
import { fill } from '../../ui/dom/elements.ts';
import type { GameCard } from '../../ui/game/card.ts';
import type { Awaitable, DealContext, Launcher } from '../../ui/game/deal.ts';
import type { Game } from '../../ui/game/game.ts';
import { t } from '../../ui/locales/index.ts';
import { navigate, renameRoute } from '../../ui/navigation/history.ts';
import { placeHere } from '../../ui/navigation/place.ts';
import { openSheet } from '../../ui/sheets/sheet.ts';
import { showAlert } from '../../ui/sheets/toast.ts';
import { cardOf, loadGame } from '../games.ts';
import { offerLinkToApp } from '../install/friends-link.ts';
import { turnDown } from '../open/find-game.ts';
import { passOnWaiting } from '../open/pending-input.ts';
import { rulesOf } from '../purposes/list.ts';
import { sameBoard } from '../purposes/parts.ts';
import type { RunStart } from '../purposes/purpose.ts';
import type { Route } from '../routing/route.ts';
import { GameLayout } from './bars/layout.ts';
import { openMenu } from './bars/menu.ts';
import { judgeNewRun } from './runs/first-try.ts';
import { askToGiveUp, leaveForGood, needsQuestion } from './runs/giving-up.ts';
import { begunRun, readLink } from './runs/links.ts';
import { followOtherTabs } from './runs/other-tabs.ts';
import { dealContext, finishedRun, newRun, savedRun } from './runs/runs.ts';
import { putOnScreen } from './wiring/put-on-screen.ts';
import type { NextRun, RunOnScreen } from './wiring/run-on-screen.ts';
import { bindStartShortcut } from './wiring/shortcuts.ts';
import { wakeUp } from './wiring/wake-up.ts';

type MakeStart = (context: DealContext<unknown>) => Awaitable<RunStart>;

interface StartOptions {
  /** False for a board that the player has in front of them already. */
  isNewBoard?: boolean;
  /** By a link or through Open, so that the player was not looking at the game that it replaces. */
  isFromElsewhere?: boolean;
}

const placeSchema = v.object({
  /** The address that the screen has come to. The entry of the history may still have an earlier one. */
  query: v.string(),
  /** A run that is finished, or that has a save of its own. */
  id: v.optional(idSchema),
  /** A replay does not keep how the board was set up to look and answer, which an undo must go on with. */
  view: v.optional(v.unknown()),
});

/** A game's route: which run is on screen, and how one gives way to the next. */
export class GameScreen implements NextRun {
  shown?: RunOnScreen;
  /** The screen was opened for a file or a text, which its next start is of. */
  hasInputFromElsewhere = false;
  private readonly layout: GameLayout;
  private readonly signal: AbortSignal;
  /** The lifetime of whatever is in the board area. Sheets about it close with it. */
  private content: AbortController;
  /** What is on screen, so that Back and a reload show it again. */
  private readonly place = placeHere(placeSchema);
  private query = '';
  private latestStart?: object;

  constructor(
    private readonly card: GameCard,
    private readonly game: Game,
    { root, signal }: Route,
  ) {
    this.signal = signal;
    // Registered first, so that it runs while the runner is still alive.
    onAbort(signal, () => this.shown?.saver.save());
    this.content = childController(signal);
    this.layout = new GameLayout(root, card, '#/');
    this.layout.showPhase('busy');
    this.layout.showClock(formatTime(0));
    wakeUp(signal);
  }

  async open(asked: string): Promise<void> {
    const { game, layout, signal } = this;
    layout.root.append(game.attach?.(this.launcher(signal), layout.boardArea) ?? []);
    const { query = asked, id, view } = this.place.kept ?? {};
    const kept = id && (await withBusySign(this.keptRun(id, view), layout.boardArea, signal));
    if (signal.aborted) return;
    if (!kept) return query ? this.follow(query) : this.showFreeGame();
    this.setAddress(query);
    this.show(kept);
  }

  async follow(query: string): Promise<void> {
    const { card, game, layout, signal } = this;
    const linked = await withBusySign(readLink(query, card, game), layout.boardArea, signal);
    if (signal.aborted) return;
    if (!linked.ok) {
      if (!this.shown) this.showFreeGame();
      return showAlert(linked.problem);
    }
    if ('elsewhere' in linked.value) return navigate(linked.value.elsewhere, { isOnward: false });
    const hasAddress = slotOf(linked.value.purpose ?? FREE_PLAY) !== undefined;
    this.setAddress(hasAddress ? query : '');
    const begun = begunRun(linked.value, card, game);
    // The question is about the free game, so that is what lies behind it.
    const replaced = !hasAddress && this.savedFor(FREE_PLAY);
    if (replaced) this.show(replaced);
    if (begun) this.show(begun).saver.save();
    else if (!(await this.startWith(linked.value, { isFromElsewhere: true }))) return;
    if (this.shown) offerLinkToApp(`#/${card.id}?${query}`, this.shown);
  }

  /** A new free game. */
  start(makeStart: MakeStart): Promise<boolean> {
    const isFromElsewhere = this.hasInputFromElsewhere;
    this.hasInputFromElsewhere = false;
    return this.replace(FREE_PLAY, () => makeStart(dealContext(this.card, this.game)), { isFromElsewhere });
  }

  playAgain(firstMove?: Move): void {
    const { card, game } = this;
    const run = this.shown?.runner.run;
    const context = dealContext(card, game);
    const deal = (): Awaitable<RunStart> => (run ? rulesOf(run.purpose).again(run, game, context) : game.deal(context));
    void this.waitForDeal(deal).then((start) => start && this.startWith({ ...start, firstMove }));
  }

  restart(): void {
    if (!this.shown) return;
    const { run, isUntouched } = this.shown.runner;
    // Practice begins again at its own moment, and a stage may come turned.
    if (slotOf(run.purpose) && rulesOf(run.purpose).counts !== 'first try') return void this.playAgain();
    // A board that was known from the start is no easier the second time.
    const counts = factsOf(run.purpose).isSpeltOut || (run.counts && isUntouched);
    void this.startWith({ ...sameBoard(run), counts }, { isNewBoard: false });
  }

  undoLoss(): void {
    if (this.shown?.runner.phase !== 'lost') return;
    const { run } = this.shown.runner;
    const { log, time } = run;
    const { view } = this.shown.saver;
    const undone = log + writeEntry({ at: time, action: UNDO }, readLog(log)?.at(-1)?.at ?? 0);
    void this.startWith({ ...sameBoard(run), counts: false, log: undone, time, view });
  }

  chooseLevel(): void {
    const { signal } = this.content;
    openSheet({ title: t.game.newGame, signal }, (sheet) => this.game.sheets.levelMenu(this.launcher(sheet.signal)));
  }

  private startWith(start: RunStart, options?: StartOptions): Promise<boolean> {
    return this.replace(start.purpose ?? FREE_PLAY, () => start, options);
  }

  /** Puts a new run in the place of the one that has this purpose's save. False where the player keeps that, or a later start comes first. */
  private async replace(
    purpose: Purpose,
    deal: () => Awaitable<RunStart>,
    { isNewBoard = true, isFromElsewhere }: StartOptions = {},
  ): Promise<boolean> {
    const { card, game } = this;
    const attempt = {};
    this.latestStart = attempt;
    const isStale = (): boolean => this.signal.aborted || this.latestStart !== attempt;
    const asked = this.runnerFor(purpose);
    const shown = asked === this.shown?.runner ? this.shown : undefined;
    const mustAsk = asked && needsQuestion(asked, shown !== undefined && !isFromElsewhere);
    if (mustAsk && !(await askToGiveUp(asked, shown, this.content.signal))) return false;
    const start = await this.waitForDeal(deal);
    if (!start) return false;
    const isFirstTry = rulesOf(purpose).counts === 'first try';
    const results = isFirstTry ? await withBusySign(allResults(), this.layout.boardArea, this.signal) : [];
    if (isStale()) return false;

    const replaced = this.runnerFor(purpose);
    if (replaced) leaveForGood(replaced);
    const opened = judgeNewRun(newRun(card, game.rules, start), game, results);
    const { runner, saver } = this.show(opened, isNewBoard && !start.log);
    saver.save();
    if (start.firstMove !== undefined) runner.play(start.firstMove);
    // Practice from a position was asked for just now, so it does not wait behind a pause.
    runner.resume();
    return true;
  }

  /** Undefined where the engine fails, which the player is told. */
  private async waitForDeal(deal: () => Awaitable<RunStart>): Promise<RunStart | undefined> {
    try {
      return await withBusySign(Promise.resolve(deal()), this.layout.boardArea, this.signal);
    } catch (error) {
      if (isLoadFailure(error)) throw error;
      if (!this.signal.aborted) showAlert(t.link.failed);
      return undefined;
    }
  }

  private setAddress(query: string): void {
    this.query = query;
    this.place.keep({ query });
    renameRoute(`#/${this.card.id}${query && `?${query}`}`);
  }

  private async keptRun(id: string, view: unknown): Promise<OpenedRun | undefined> {
    const { card, game } = this;
    const saved = savedRun(
      game,
      savesOf(card.id).filter((save) => save.id === id),
    );
    const finished = saved ? undefined : await finishedRun(id, card, game);
    return finished ? { ...finished, run: { ...finished.run, view } } : saved;
  }

  private savedFor(purpose: Purpose): OpenedRun | undefined {
    return savedRun(this.game, savesFor(this.card.id, purpose));
  }

  /** The run that has this purpose's save, whether or not it is on screen. */
  private runnerFor(purpose: Purpose): Runner | undefined {
    const { shown, game, content } = this;
    if (shown && slotOf(shown.runner.run.purpose) === slotOf(purpose)) return shown.runner;
    const saved = this.savedFor(purpose);
    return saved && new Runner(game.rules, saved, () => performance.now(), content.signal);
  }

  private launcher(signal: AbortSignal): Launcher<unknown> {
    return {
      signal,
      start: (makeDeal) => this.start(makeDeal),
      turnDown: (input, cause) => void turnDown(input, cause, this.card, signal),
    };
  }

  /** Ends what is in the board area, and returns the launcher for what comes next. */
  private clear(): Launcher<unknown> {
    const { card, game } = this;
    this.content.abort();
    this.content = childController(this.signal);
    this.shown = undefined;
    const launcher = this.launcher(this.content.signal);
    const showMenu = (): void => openMenu({ card, game, launcher, shown: this.shown, next: this });
    fill(this.layout.tools, iconButton(t.game.menu, showMenu, MORE).attr('data-action', 'menu'));
    return launcher;
  }

  private showFreeGame(): void {
    const saved = this.savedFor(FREE_PLAY);
    if (saved) return void this.show(saved);
    this.setAddress('');
    const launcher = this.clear();
    if (!this.game.startScreen) return void this.playAgain();
    this.layout.newDrawing().append(this.game.startScreen(launcher));
    bindStartShortcut(launcher.signal, this);
    this.layout.root.addClass('at-start');
    this.layout.showCaption();
    this.layout.showPhase('ready');
  }

  private show(opened: OpenedRun, isNewBoard = false): RunOnScreen {
    const { card, game, layout, place } = this;
    const { id, purpose } = opened.run;
    const isFreeGame = slotOf(purpose) === undefined;
    if (isFreeGame) this.setAddress('');
    // The run that leaves may stay saved, and its clock has run since its last move.
    if (this.shown && slotOf(this.shown.runner.run.purpose) !== slotOf(purpose)) this.shown.saver.save();
    const launcher = this.clear();
    layout.root.removeClass('at-start');
    this.shown = putOnScreen({ ...launcher, card, game, layout, next: this }, opened, isNewBoard);
    const { runner, saver } = this.shown;
    runner.watchPhase((phase) =>
      place.keep({ query: this.query, ...((isOver(phase) || !isFreeGame) && { id, view: saver.view }) }),
    );
    followOtherTabs(runner, () => {
      const saved = !isFreeGame && this.savedFor(purpose);
      if (saved) this.show(saved);
      else this.showFreeGame();
    });
    return this.shown;
  }
}

export async function showGame(route: Route): Promise<void> {
  const card = cardOf(route.name) as GameCard;
  const game = await loadGame(card);
  if (route.signal.aborted) return;
  const screen = new GameScreen(card, game, route);
  await screen.open(route.query);
  screen.hasInputFromElsewhere = passOnWaiting(card.id);
}
