import { Stopwatch } from '../../core/clock.ts';
import { answered, isRoundOver, missesOf, type Round, requestAt, scoreOf, timeLeft } from '../../core/drill-round.ts';
import { FORMAT } from '../../core/fields.ts';
import { emptyLogbook } from '../../core/logbook.ts';
import { onAbort } from '../../core/signal.ts';
import { newSeed } from '../../platform/chance.ts';
import { formatTime } from '../../platform/format.ts';
import { addToLogbook } from '../../platform/storage/logbooks.ts';
import { keepRound, listRounds, tidyRounds } from '../../platform/storage/rounds.ts';
import { button, iconButton } from '../../ui/controls/buttons.ts';
import { CHECK, icon, PAUSE, SEND, TARGET } from '../../ui/controls/icons.ts';
import { type Child, el, fill } from '../../ui/dom/elements.ts';
import { after, every, listen } from '../../ui/dom/lifetimes.ts';
import { t as app } from '../../ui/locales/index.ts';
import { renameRoute } from '../../ui/navigation/history.ts';
import { announce } from '../../ui/sheets/toast.ts';
import type { Route } from '../routing/route.ts';
import { DealtAhead } from './dealt-ahead.ts';
import { DrillView, mainKey } from './drill-view.ts';
import { t } from './locales/index.ts';
import type { Verdict } from './panel.ts';
import { type Posed, poseFresh } from './posing.ts';
import { type RoundLink, roundLink } from './round-link.ts';
import { resultCard, type Standing, shareRound } from './round-result.ts';
import type { Trained } from './training.ts';

const CLOCK_INTERVAL = 250;
/** A tap this soon after the time is up was meant for the board. */
const STILL_PLAYING = 600;

function openRound(game: string, { mode, seed }: RoundLink): Round {
  const own = listRounds().filter((round) => round.game === game && round.mode === mode);
  const kept =
    seed === undefined ? own.slice(0, 1).find((last) => !isRoundOver(last)) : own.find((round) => round.seed === seed);
  return kept ?? { format: FORMAT, game, mode, seed: seed ?? newSeed(), answers: '', time: 0, changedAt: Date.now() };
}

/** A climb or a rush, from its first drill to its result. It leaves the rating alone. */
export class RoundPlay {
  private readonly view: DrillView;
  private readonly ahead: DealtAhead;
  private readonly standing: Standing;
  private readonly isRush: boolean;
  private readonly clock: Stopwatch;
  /** The round, but for its time. */
  private settled: Round;
  /** The drill on screen has been moved in, so leaving it is a miss. */
  private isBegun = false;
  private timeUpAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly trained: Trained,
    link: RoundLink,
    best: number | undefined,
    private readonly route: Route,
  ) {
    const { signal } = route;
    this.settled = openRound(trained.card.id, link);
    this.clock = new Stopwatch(() => performance.now(), this.settled.time);
    this.standing = { best, beat: link.beat };
    this.isRush = link.mode === 'rush';
    this.view = new DrillView(trained, route);
    this.ahead = new DealtAhead((index, life) => poseFresh(trained, requestAt(this.settled, index), life), signal);
    renameRoute(roundLink(trained.card.id, { ...link, seed: this.settled.seed }));
    tidyRounds();
    if (!this.isRush) return;
    every(CLOCK_INTERVAL, signal, () => this.tick());
    listen(window, 'pagehide', signal, () => this.runClock(false));
    onAbort(signal, () => this.runClock(false));
  }

  async begin(): Promise<void> {
    const { round, view } = this;
    if (isRoundOver(round)) {
      this.keepBest();
      return this.showResult();
    }
    if (!this.isRush) return this.next(round.answers === '' && el('b', t.rules.climb));
    this.ahead.prepare(round.answers.length, round.answers.length + 1);
    view.layout.showPhase('paused');
    view.showCard(el('h2', t.modes.rush), el('strong', this.clockText), this.goal && el('p', this.goal));
    view.panel.showKeys(
      t.rules.rush,
      round.time > 0 && button(app.game.newGame, () => this.playAgain()),
      mainKey(round.time > 0 ? app.game.resume : t.start, () => void this.next()),
    );
  }

  private get round(): Round {
    return { ...this.settled, time: Math.round(this.clock.time) };
  }

  private get clockText(): string {
    // Rounded up, so that it shows no zero while there is time.
    return formatTime(timeLeft(this.round) + 999);
  }

  private get goal(): string | undefined {
    const { best, beat } = this.standing;
    if (beat !== undefined) return t.toBeat({ score: beat });
    return best ? t.best({ score: best }) : undefined;
  }

  /** The clock runs only while a drill can be seen and played. */
  private runClock(isRunning: boolean): void {
    if (isRunning === this.clock.isRunning) return;
    this.clock.setRunning(isRunning);
    if (!isRunning) this.save();
  }

  private tick(): void {
    if (!this.clock.isRunning) return;
    this.view.layout.showClock(this.clockText);
    if (isRoundOver(this.round)) this.endRush();
  }

  /** The drill on screen is neither solved nor missed. */
  private endRush(): void {
    this.isBegun = false;
    this.runClock(false);
    this.save();
    this.timeUpAt = performance.now();
    this.showResult();
  }

  private save(): void {
    keepRound(this.isBegun ? answered(this.round, false) : this.round);
  }

  /** With each drill, so that a round that is left unfinished counts as far as it came. */
  private keepBest(): void {
    const { round } = this;
    const book = emptyLogbook(round.game);
    if (scoreOf(round) > (this.standing.best ?? 0))
      void addToLogbook({ ...book, bests: { ...book.bests, [round.mode]: scoreOf(round) } });
  }

  private async next(lead?: Child, cutsIn = false): Promise<void> {
    const { view, isRush } = this;
    const index = this.round.answers.length;
    const posed = await view.waitFor(this.ahead.take(index), () => void this.next());
    if (!posed) return;
    this.ahead.prepare(index + 1, index + 2);
    view.layout.root.toggleClass('rush', isRush);
    view.layout.showClock(this.clockText);
    const togglePause = view.show(posed, {
      note: this.goal ?? t.modes[this.settled.mode],
      lead,
      cutsIn,
      counts: true,
      giveUp: isRush ? t.skip : undefined,
      onClock: isRush ? (isRunning) => this.runClock(isRunning) : undefined,
      onBegin: () => {
        this.isBegun = true;
        this.save();
      },
      onEnd: (verdict) => this.answer(posed, verdict),
    });
    this.showScore(isRush && iconButton(app.game.pause, togglePause, PAUSE).attr('data-action', 'pause'));
  }

  private showScore(pauseKey?: Child): void {
    const score = el('b', String(scoreOf(this.round)));
    fill(this.view.layout.tools, icon(CHECK), el('span.unseen', `${t.score}: `), score, pauseKey);
  }

  private answer(posed: Posed, verdict: Verdict): void {
    const isSolved = verdict.kind === 'solved';
    this.isBegun = false;
    // A rush's time may have run out since its clock was last looked at.
    if (!isRoundOver(this.round)) this.settled = answered(this.settled, isSolved);
    this.save();
    if (isSolved) this.keepBest();
    if (this.isRush) {
      const lead = el(isSolved ? 'b.gain' : 'b.loss', isSolved ? t.solved : t.missCost);
      // A miss comes unforeseen, and so does any end of a game that runs by itself.
      const cutsIn = verdict.kind === 'missed' || this.trained.game.rules.ticks !== undefined;
      // In a task of its own, as the drill has yet to finish drawing its end.
      after(0, this.route.signal, () => (isRoundOver(this.round) ? this.endRush() : this.next(lead, cutsIn)));
    } else {
      const nextKey = (): JQuery => (isSolved ? mainKey(t.next, () => void this.next()) : this.resultKey());
      this.showScore();
      this.view.showVerdict(posed, verdict, nextKey);
    }
  }

  private playAgain(): void {
    renameRoute(roundLink(this.settled.game, { mode: this.settled.mode, seed: newSeed() }));
    void this.route.redraw();
  }

  private resultKey(): JQuery {
    return mainKey(app.game.result, () => this.showResult());
  }

  /** Another go at each of these drills in turn. */
  private async review(misses: number[]): Promise<void> {
    const [index, ...rest] = misses;
    const posed = await this.view.waitFor(this.ahead.take(index), () => void this.review(misses));
    if (!posed) return;
    this.ahead.prepare(...rest.slice(0, 1));
    this.view.practise(posed, () =>
      rest.length > 0 ? mainKey(t.next, () => void this.review(rest)) : this.resultKey(),
    );
  }

  private showResult(): void {
    const { view, round, route, trained } = this;
    const misses = missesOf(round);
    const unlessStray = (action: () => unknown) => (): unknown =>
      performance.now() - this.timeUpAt > STILL_PLAYING && action();
    this.ahead.prepare(...misses.slice(0, 1));
    const review = unlessStray(() => this.review(misses));
    const share = unlessStray(() => shareRound(trained.card, round, route.signal));
    view.showCard(...resultCard(round, this.standing), misses.length > 0 && button(t.practiseMisses, review, TARGET));
    announce(`${t.score}: ${scoreOf(round)}`);
    view.layout.root.removeClass('rush');
    view.layout.tools.empty();
    view.layout.showPhase(this.isRush ? 'won' : 'lost');
    view.panel.showKeys(
      t.misses({ count: misses.length }),
      scoreOf(round) > 0 && button(app.result.share, share, SEND).attr('data-action', 'share'),
      mainKey(
        app.result.playAgain,
        unlessStray(() => this.playAgain()),
      ),
    );
  }
}
