import '../../ui/styles/beyond-home.css';
import * as v from 'valibot';
import { readLog, UNDO, writeEntry } from '../../core/log.ts';
import type { OpenedRun } from '../../core/replay.ts';
import { dailyKey } from '../../core/result.ts';
import { isOver, type Move } from '../../core/rules.ts';
import { idSchema, type Run } from '../../core/run.ts';
import type { Runner } from '../../core/runner.ts';
import { childController, onAbort } from '../../core/signal.ts';
import { isAhead, readSave, savesOf, watchSave } from '../../platform/storage/saves.ts';
import { withBusySign } from '../../ui/controls/busy-sign.ts';
import { iconButton } from '../../ui/controls/buttons.ts';
import { MORE } from '../../ui/controls/icons.ts';
import { fill } from '../../ui/dom/elements.ts';
import type { GameCard } from '../../ui/game/card.ts';
import type { DealContext, Launcher } from '../../ui/game/deal.ts';
import type { Game } from '../../ui/game/game.ts';
import { t } from '../../ui/locales/index.ts';
import { renameRoute } from '../../ui/navigation/history.ts';
import { placeHere } from '../../ui/navigation/place.ts';
import { openModals } from '../../ui/sheets/modals.ts';
import { openSheet } from '../../ui/sheets/sheet.ts';
import { showAlert, showNote } from '../../ui/sheets/toast.ts';
import { cardOf, loadGame } from '../games.ts';
import { loadStops, type Stop } from '../path/stops.ts';
import type { Route } from '../routing/route.ts';
import { passOnWaiting } from './arrival.ts';
import { showBriefing } from './briefing.ts';
import { askToGiveUp, leaveForGood, needsQuestion } from './giving-up.ts';
import { GameLayout } from './layout.ts';
import { linkBackTo, readRoute } from './links.ts';
import { offerOfLessons } from './offer.ts';
import { putOnScreen } from './put-on-screen.ts';
import type { NextRun, RunOnScreen } from './run-on-screen.ts';
import { boardOf, dealContext, finishedRun, newRun, type RunStart, savedRun } from './runs.ts';
import { bindStartShortcut } from './shortcuts.ts';
import { wakeUp } from './wake-up.ts';

type MakeDeal = (context: DealContext<unknown>) => RunStart | Promise<RunStart>;

interface StartOptions {
  /** False for a board that the player has in front of them already. */
  isNewBoard?: boolean;
  isLink?: boolean;
}

const placeSchema = v.object({
  /** The finished run. */
  id: v.optional(idSchema),
  /** A replay does not keep how the board was set up to look and answer, which an undo must go on with. */
  view: v.optional(v.unknown()),
  /** The link to the stage or the weekly board that is being played, beside which another game may be saved. */
  link: v.optional(v.string()),
});

/** A game's route: which run is on screen, and how one gives way to the next. */
export class GameScreen implements NextRun {
  shown?: RunOnScreen;
  private readonly layout: GameLayout;
  private readonly signal: AbortSignal;
  /** The lifetime of whatever is in the board area. Sheets about it close with it. */
  private content: AbortController;
  /** What is on screen other than the saved game, so that Back and a reload show it again. */
  private readonly place = placeHere(placeSchema);
  /** Empty until a stage is to be shown. */
  private stops: Stop[] = [];
  private latestStart?: object;
  private isLoadingSheet = false;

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
    this.layout.showClock(game.formatClock(0));
    wakeUp(signal);
  }

  async open(asked: string): Promise<void> {
    const { card, game, layout, signal } = this;
    const { id, view, link } = this.place.kept ?? {};
    const query = asked || link;
    layout.root.append(game.attach?.(this.launcher(signal)) ?? []);
    const saved = savedRun(card, game);
    const linked = query ? await withBusySign(readRoute(query, card, game), layout.boardArea, signal) : undefined;
    const finished =
      id && !query ? await withBusySign(finishedRun(id, card, game), layout.boardArea, signal) : undefined;
    const mayShowStage = saved?.run.stage ?? finished?.run.stage ?? (linked?.ok && linked.value.stage);
    if (mayShowStage) this.stops = await loadStops(game);
    if (signal.aborted) return;
    if (finished) return void this.show({ ...finished, run: { ...finished.run, view } });
    renameRoute(`#/${card.id}`);
    if (linked?.ok) return this.openLinked(linked.value, saved);
    this.showSavedOrStart(saved);
    if (linked) showAlert(linked.problem);
  }

  /** False where the player keeps the game that is on screen, or a later start comes first. */
  async start(makeDeal: MakeDeal, { isNewBoard = true, isLink = false }: StartOptions = {}): Promise<boolean> {
    const attempt = {};
    this.latestStart = attempt;
    const asked = this.shown;
    if (asked && needsQuestion(asked.runner, isLink) && !(await askToGiveUp(asked, this.content.signal))) return false;
    const deal = await makeDeal(dealContext(this.card, this.game));
    if (this.signal.aborted || this.latestStart !== attempt) return false;

    const opened = newRun(this.card, this.game.rules, deal);
    if (this.shown) leaveForGood(this.shown.runner);
    const { runner, saver } = this.show(opened, isNewBoard && !deal.log);
    saver.save();
    if (deal.firstMove !== undefined) runner.play(deal.firstMove);
    // Practice from a position was asked for just now, so it does not wait behind a pause.
    runner.resume();
    return true;
  }

  playAgain(firstMove?: Move): void {
    const run = this.shown?.runner.run;
    if (run?.stage) return void this.start(() => ({ ...boardOf(run), origin: 'given', firstMove }));
    // A weekly board is not the player's choice of level.
    const previous = run?.par || run?.warmUp ? undefined : run;
    void this.start(async (context) => ({ ...(await this.game.deal(context, previous)), firstMove }));
  }

  /** It is practice once the board is begun or helped with. A stage is there to be tried again. */
  restart(): void {
    if (!this.shown) return;
    const { run, isUntouched } = this.shown.runner;
    if (run.stage) return void this.playAgain();
    void this.start(() => ({ ...boardOf(run), origin: isUntouched ? run.origin : 'practice' }), { isNewBoard: false });
  }

  undoLoss(): void {
    if (this.shown?.runner.phase !== 'lost') return;
    const { run } = this.shown.runner;
    const { log, time } = run;
    const { view } = this.shown.saver;
    const undone = log + writeEntry({ at: time, action: UNDO }, readLog(log)?.at(-1)?.at ?? 0);
    void this.start(() => ({ ...boardOf(run), origin: 'practice', log: undone, time, view }));
  }

  async follow(query: string): Promise<void> {
    const linked = await readRoute(query, this.card, this.game);
    if (this.signal.aborted) return;
    if (linked.ok) await this.openLinked(linked.value, undefined);
    else showAlert(linked.problem);
  }

  chooseLevel(): void {
    void this.openLoaded(async ({ signal }) => {
      const { sheets } = this.game;
      openSheet({ title: t.game.newGame, signal }, (sheet) => sheets.levelMenu(this.launcher(sheet.signal)));
    });
  }

  private async openLinked(deal: RunStart & { greeting?: string }, latest: OpenedRun | undefined): Promise<void> {
    const { card, game } = this;
    const isThisBoard = (run: Run): boolean =>
      deal.stage ? run.stage === deal.stage : dailyKey(run) === dailyKey({ ...deal, game: card.id });
    const saved = (deal.daily ?? deal.stage) && !deal.log && savedRun(card, game, savesOf(card.id).filter(isThisBoard));
    if (saved) {
      // A friend's link to the daily board that is under way adds the friend to it.
      this.show({ ...saved, run: { ...saved.run, rival: deal.rival ?? saved.run.rival } }).saver.save();
      if (!deal.rival) return;
    } else {
      // A stage, a weekly board or a warm-up replaces nothing: going through the day must not cost three games.
      if (latest && !deal.par && !deal.warmUp) this.show(latest);
      if (!(await this.start(() => deal, { isLink: true }))) return;
    }
    if (deal.greeting && this.shown) showBriefing(this.shown, this, deal.greeting);
  }

  private launcher(signal: AbortSignal): Launcher<unknown> {
    return {
      signal,
      start: (makeDeal) => this.start(makeDeal),
      turnDown: async (brought, cause) => (await import('./right-game.ts')).turnDown(brought, cause, this.card, signal),
    };
  }

  private openMenu(): void {
    const { card, game, shown } = this;
    void this.openLoaded(async (launcher) => {
      const { openMenu } = await import('./menu.ts');
      await openMenu({ card, game, launcher, shown, next: this });
    });
  }

  /** For a sheet whose code must load first. A second tap meanwhile opens no second sheet. */
  private async openLoaded(open: (launcher: Launcher<unknown>) => Promise<void>): Promise<void> {
    if (this.isLoadingSheet) return;
    this.isLoadingSheet = true;
    try {
      await open(this.launcher(this.content.signal));
    } finally {
      this.isLoadingSheet = false;
    }
  }

  /** Ends what is in the board area, and returns the launcher for what comes next. */
  private clear(): Launcher<unknown> {
    this.content.abort();
    this.content = childController(this.signal);
    this.shown = undefined;
    fill(this.layout.tools, iconButton(t.game.menu, () => this.openMenu(), MORE).attr('data-action', 'menu'));
    return this.launcher(this.content.signal);
  }

  private showSavedOrStart(saved: OpenedRun | undefined): void {
    if (saved) return void this.show(saved);
    const launcher = this.clear();
    if (!this.game.startScreen) return void this.playAgain();
    this.layout.newDrawing().append(this.game.startScreen(launcher));
    bindStartShortcut(launcher.signal, this);
    this.layout.root.addClass('at-start');
    fill(this.layout.caption, offerOfLessons(this.card));
    this.layout.showPhase('ready');
  }

  private show(opened: OpenedRun, isNewBoard = false): RunOnScreen {
    const { card, game, layout } = this;
    const launcher = this.clear();
    layout.root.removeClass('at-start');
    const stop = this.stops.find(({ stage }) => stage.id === opened.run.stage);
    this.shown = putOnScreen({ ...launcher, card, game, layout, stop, next: this }, opened, isNewBoard);
    const { runner, saver } = this.shown;
    const link = linkBackTo(this.shown);
    runner.watchPhase((phase) =>
      this.place.keep(isOver(phase) ? { id: runner.run.id, view: saver.view } : link ? { link } : undefined),
    );
    showBriefing(this.shown, this);
    this.followOtherTabs(runner);
    return this.shown;
  }

  /** A tab that is not being played catches up with one that is. */
  private followOtherTabs(runner: Runner): void {
    const catchUp = async (): Promise<void> => {
      if (!['ready', 'paused', 'countdown'].includes(runner.phase)) return;
      const stored = readSave(runner.run);
      if (stored ? !isAhead(stored, runner.run) : !runner.isUnderWay) return;
      // A clock that runs on in the other tab is no reason to close a sheet in this one.
      if (stored?.log === runner.run.log && openModals().length > 0) return;
      if (!stored) showNote(t.game.finishedElsewhere);
      const saved = savedRun(this.card, this.game);
      if (saved?.run.stage && this.stops.length === 0) this.stops = await loadStops(this.game);
      if (!runner.signal.aborted) this.showSavedOrStart(saved);
    };
    watchSave(runner.run, catchUp, runner.signal);
  }
}

export async function showGame(route: Route): Promise<void> {
  const card = cardOf(route.name) as GameCard;
  const game = await loadGame(card);
  if (!route.signal.aborted) await new GameScreen(card, game, route).open(route.query);
  passOnWaiting(card.id);
}
