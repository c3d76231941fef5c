import { readLog, UNDO, writeEntry } from '../../core/log.ts';
import { isOver, type Move } from '../../core/rules.ts';
import { childController } from '../../core/signal.ts';
import { isAhead, isFinished, readSave, removeSave, watchSave } from '../../platform/storage/saves.ts';
import { withBusySign } from '../../ui/busy-sign.ts';
import { iconButton } from '../../ui/controls.ts';
import { fill } from '../../ui/dom.ts';
import type { DealContext, Game, GameCard, Launcher } from '../../ui/game.ts';
import { renameRoute } from '../../ui/history.ts';
import { MORE } from '../../ui/icons.ts';
import { ask, openSheet, type Question } from '../../ui/sheet.ts';
import { showAlert, showNote } from '../../ui/toast.ts';
import { cardOf, loadGame } from '../games.ts';
import type { Route } from '../router.ts';
import { boardName } from '../wording.ts';
import { bindControls } from './controls.ts';
import { showEnding } from './ending.ts';
import { Frame } from './frame.ts';
import { pauseWhenAway } from './interruptions.ts';
import { readRoute } from './links.ts';
import { openMenu } from './menu.ts';
import { asItCounts, closeRun, dealContext, newRun, type Opening, type OpenRun, savedRun } from './runs.ts';
import { Table } from './table.ts';
import { gameTexts as t } from './texts/index.ts';
import { warmUp } from './warm-up.ts';

type Dealer = (context: DealContext<unknown>) => Opening | Promise<Opening>;

function leaveQuestion({ run, canFinish }: Table): Question {
  const answers = { yes: t.game.leave, no: t.game.stay };
  if (canFinish) return { title: t.game.finishTitle, text: t.game.finishText, ...answers };
  return { title: t.game.leaveTitle, text: run.origin === 'daily' ? t.game.leaveDaily : t.game.leaveText, ...answers };
}

/** A game's route: which run is on the table, and how one gives way to the next. */
export class GameScreen {
  readonly frame: Frame;
  readonly signal: AbortSignal;
  table?: Table;
  /** Of whatever is on the stage. Sheets about it close with it. */
  private scene: AbortController;
  private latestStart?: object;

  constructor(
    readonly card: GameCard,
    readonly game: Game,
    { root, signal }: Route,
  ) {
    this.signal = signal;
    // Registered first, so that it runs while the table is still alive.
    signal.addEventListener('abort', () => this.table?.save());
    this.scene = childController(signal);
    this.frame = new Frame(root, card, '#/');
    this.frame.showPhase('busy');
    this.frame.showClock(game.formatClock(0));
    warmUp(signal);
    const attached = game.attach?.(this.launcher(signal));
    if (attached) root.append(attached);
  }

  get sceneSignal(): AbortSignal {
    return this.scene.signal;
  }

  async open(query: string): Promise<void> {
    const saved = savedRun(this.card, this.game);
    const linked = query
      ? await withBusySign(readRoute(query, this.card, this.game), this.frame.stage, this.signal)
      : undefined;
    if (this.signal.aborted) return;
    renameRoute(`#/${this.card.id}`);
    const opening = linked?.ok ? linked.value : undefined;
    const isSavedAlready = opening?.daily !== undefined && opening.daily === saved?.run.daily && !opening.log;
    // A friend's link to the daily board that is under way adds the friend to it.
    const joined = isSavedAlready ? opening.rival : undefined;
    if (saved) this.seat(joined ? { ...saved, run: { ...saved.run, rival: joined } } : saved, 'jump');
    if (joined && opening?.greeting) this.table?.showHint(opening.greeting);
    if (opening && !isSavedAlready) {
      const isStarted = await this.start(() => opening);
      if (isStarted && opening.greeting) this.table?.showHint(opening.greeting);
    } else if (!saved) await this.showStart();
    if (linked?.ok === false) showAlert(linked.problem);
  }

  async start(dealer: Dealer): Promise<boolean> {
    const attempt = {};
    this.latestStart = attempt;
    if (this.table?.isAtStake && !(await ask(leaveQuestion(this.table), this.scene.signal))) return false;
    const opening = await dealer(dealContext(this.card, this.game));
    if (this.signal.aborted || this.latestStart !== attempt) return false;

    const next = newRun(this.card, this.game, opening);
    const left = this.table;
    if (left?.isAtStake) {
      left.leave();
      void closeRun(left.run, asItCounts(left.result));
    } else if (left) removeSave(left.run);
    const table = this.seat(next, opening.log ? 'jump' : 'deal');
    table.save();
    if (opening.firstMove !== undefined) table.play(opening.firstMove);
    // Practice from a position was asked for just now, so it does not wait behind a pause.
    table.resume();
    return true;
  }

  playAgain(firstMove?: Move): void {
    const previous = this.table?.run;
    void this.start(async (context) => ({
      ...(await this.game.deal(context, previous)),
      firstMove,
    }));
  }

  /** The same board from the start, as practice once it is begun or helped with. */
  restart(): void {
    const { table } = this;
    if (!table) return;
    const { setup, daily, rival, origin } = table.run;
    const { isUntouched } = table;
    void this.start(() => ({ setup, daily, rival, origin: isUntouched ? origin : 'practice' }));
  }

  /** The loss stands, and practice goes on from the move before it. */
  undoLoss(): void {
    if (this.table?.phase !== 'lost') return;
    const { setup, daily, rival, log, time } = this.table.run;
    const undone = log + writeEntry({ at: time, action: UNDO }, readLog(log)?.at(-1)?.at ?? 0);
    void this.start(() => ({ setup, daily, rival, origin: 'practice', log: undone, time }));
  }

  chooseLevel(): void {
    openSheet({ title: t.game.newGame, signal: this.scene.signal }, ({ signal }) =>
      this.game.levelMenu(this.launcher(signal)),
    );
  }

  private launcher(signal: AbortSignal): Launcher<unknown> {
    return { signal, start: (dealer) => this.start(dealer) };
  }

  private newScene(): AbortSignal {
    this.scene.abort();
    this.scene = childController(this.signal);
    this.table = undefined;
    fill(
      this.frame.tools,
      iconButton(t.game.menu, () => openMenu(this), MORE),
    );
    return this.scene.signal;
  }

  private async showStart(): Promise<void> {
    const signal = this.newScene();
    if (!this.game.startScreen) return this.playAgain();
    this.frame.newLayer().append(this.game.startScreen(this.launcher(signal)));
    this.frame.root.addClass('at-start');
    this.frame.showPhase('ready');
  }

  private seat({ run, replay }: OpenRun, cause: 'deal' | 'jump'): Table {
    const { game, frame } = this;
    const signal = this.newScene();
    frame.root.removeClass('at-start');
    const table = new Table(
      { ...this.launcher(signal), game, frame, playAgain: (move) => this.playAgain(move) },
      run,
      replay,
    );
    this.table = table;
    // A game that deals after the first touch may change its level until then.
    let named: string | undefined;
    table.changed.listen(() => {
      const level = game.rules.level(table.run.setup);
      if (level !== named) frame.caption.text(boardName(game, { level, daily: run.daily }));
      named = level;
    }, signal);
    bindControls(this, table);
    pauseWhenAway(table, game.rules.ticks !== undefined);
    this.followOtherTabs(table);

    const watchingForEnd = childController(signal);
    table.changed.listen(() => {
      if (!isOver(table.phase)) return;
      watchingForEnd.abort();
      if (isFinished(run)) showNote(t.game.finishedElsewhere);
      const result = asItCounts(table.result);
      void closeRun(table.run, result);
      showEnding(this, table, result);
    }, watchingForEnd.signal);

    table.begin(cause);
    return table;
  }

  /** A tab that is not being played catches up with one that is. */
  private followOtherTabs(table: Table): void {
    const catchUp = (): void => {
      if (table.phase !== 'paused' && table.phase !== 'ready') return;
      const stored = readSave(table.run);
      if (stored ? !isAhead(stored, table.run) : !table.isUnderWay) return;
      const saved = savedRun(this.card, this.game);
      if (!stored) showNote(t.game.finishedElsewhere);
      if (saved) this.seat(saved, 'jump');
      else void this.showStart();
    };
    watchSave(table.run, catchUp, table.signal);
  }
}

export async function showGame(route: Route): Promise<void> {
  const card = cardOf(route.name) as GameCard;
  const game = await loadGame(card);
  if (!route.signal.aborted) await new GameScreen(card, game, route).open(route.query);
}
